// Prints width_runs as C. It runs during the build of the portable program.
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

int main(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8")) {
        fputs("list-widths: the locale C.UTF-8 is not installed\n", stderr);
        return EXIT_FAILURE;
    }
    puts("const WidthRun width_runs[] = {");
    for (wchar_t character = 0; character <= 0x110000; character++)
        if (character == 0 || wcwidth(character) != wcwidth(character - 1))
            printf("    {0x%X, %d},\n", (unsigned)character, wcwidth(character));
    puts("};\nconst size_t width_run_count = sizeof width_runs / sizeof *width_runs;");
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
