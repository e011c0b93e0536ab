#pragma once

#define HAVE_FCNTL_H 1
#define HAVE_INTPTR_T 1
#define HAVE_SETMODE 1
#define HAVE_STRCASECMP 1
#define HAVE_STRINGS_H 1
#define HAVE_STRNCASECMP 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_UNISTD_H 1
#define HAVE_VSNPRINTF 1
#define DEFAULT_DPI 96
#define PACKAGE_VERSION "for Kernelscope"
