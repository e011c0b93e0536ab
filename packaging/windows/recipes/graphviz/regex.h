/* mingw-w64 has no regular expressions. dot needs them only to measure an SVG image in a node, and then finds no size.
 */
#pragma once

typedef int regex_t;
typedef struct {
    int rm_so;
    int rm_eo;
} regmatch_t;

#define regcomp(...) 0
#define regexec(...) 1

/* mingw-w64 has no regular expressions. dot needs them only to measure an SVG image in a node, and then finds no size.
 */
#pragma once

typedef int regex_t;
typedef struct {
    int rm_so;
    int rm_eo;
} regmatch_t;

#define regcomp(...) 0
#define regexec(...) 1
