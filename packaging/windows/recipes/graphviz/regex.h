/* mingw-w64 has no regular expressions. dot needs them only for the size of an SVG image in a node. */
#pragma once

typedef int regex_t;
typedef struct {
    int rm_so;
    int rm_eo;
} regmatch_t;

#define regcomp(...) 0
#define regexec(...) 1
