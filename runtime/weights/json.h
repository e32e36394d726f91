/* As much of JSON as the header of a .safetensors file needs. */
#ifndef THLO_WEIGHTS_JSON_H
#define THLO_WEIGHTS_JSON_H

#include "base/text.h"

/* Once it has failed it reads nothing more, so a caller need check only at the end. */
typedef struct thlo_json {
    const char *at, *end;
    thlo_text string; /* the latest that was read */
    bool failed;
} thlo_json;

/* Whether the next character after any space is `mark`, which is then passed. */
bool thlo_json_takes(thlo_json *json, char mark);
void thlo_json_expect(thlo_json *json, char mark);

/* Passes the comma or bracket before item `index` of a list or an object, or else its end, as in
 * `for (size_t i = 0; thlo_json_has_item(json, "[]", i); i++)`. An object's key is read too. */
bool thlo_json_has_item(thlo_json *json, const char brackets[2], size_t index);

const char *thlo_json_string(thlo_json *json);
int64_t thlo_json_size(thlo_json *json); /* an integer that is not negative */
void thlo_json_skip(thlo_json *json, size_t most_depth);

void thlo_text_json_string(thlo_text *text, const char *string);

#endif
