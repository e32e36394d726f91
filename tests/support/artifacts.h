/* Checks on programs as portable artifacts. */
#ifndef THLO_TESTS_ARTIFACTS_H
#define THLO_TESTS_ARTIFACTS_H

#include <tablehlo/artifacts.h>

#include "support/programs.h"

/* The caller frees `bytes`. */
typedef struct artifact {
    char *bytes;
    size_t size;
} artifact;

artifact serialized(const fixture *f, const char *version);

/* Written for `version`, it reads back as a valid program that holds `op_name`, and as the same one
 * that it does from the newest version. NULL stands for the oldest version that holds it. */
void expect_stored(const char *program, const char *version, const char *op_name);

/* `version` cannot hold it. */
void expect_too_new(const char *program, const char *version);

#endif
