/* Any bytes as a .npy file. What is read must be written and read back unchanged. */
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"
#include "fuzz.h"

/* These stand in for the command's own, which print. */
exit_status complain(exit_status status, const char *format, ...)
{
    (void)format;
    return status;
}

exit_status report(const job *j, thlo_status status)
{
    (void)j;
    return status == THLO_OK ? EXIT_FINE : EXIT_UNSUPPORTED;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char path[] = "/tmp/tablehlo-fuzz-XXXXXX";
    const int file = mkstemp(path);
    REQUIRE(file >= 0 && write(file, data, size) == (ssize_t)size && close(file) == 0, "no file\n");
    const thlo_dtype wanted = size % 2 ? THLO_BF16 : THLO_F8E5M2;
    job j = {.ctx = new_context()};
    thlo_tensor *read = NULL, *again = NULL;
    if (read_npy(&j, path, wanted, &read) == EXIT_FINE) {
        REQUIRE(!write_npy(path, read) && !read_npy(&j, path, wanted, &again),
                "cannot read back\n");
        REQUIRE(
            thlo_tensor_dtype(again) == thlo_tensor_dtype(read) &&
                thlo_tensor_rank(again) == thlo_tensor_rank(read) &&
                thlo_tensor_bytes(again) == thlo_tensor_bytes(read) &&
                !memcmp(thlo_tensor_data(again), thlo_tensor_data(read), thlo_tensor_bytes(read)),
            "it reads back changed\n");
    }
    thlo_tensor_free(read);
    thlo_tensor_free(again);
    thlo_context_free(j.ctx);
    unlink(path);
    return 0;
}
