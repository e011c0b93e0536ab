/* What elfutils asks of glibc. The calls that reach for a file fail, as they would for one that is missing. */
#pragma once

#include <errno.h>
#include <search.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define HAVE_ERROR_H 1
#define HAVE_STDATOMIC_H 1
#define HAVE_DECL_MEMPCPY 1
#define PACKAGE_VERSION ""
#define dgettext(domain, text) (text)

#define __LITTLE_ENDIAN LITTLE_ENDIAN
#define __BIG_ENDIAN BIG_ENDIAN
#define __BYTE_ORDER BYTE_ORDER
#define bswap_16 __builtin_bswap16
#define bswap_32 __builtin_bswap32
#define bswap_64 __builtin_bswap64
#define be64toh __builtin_bswap64
#define htobe64 __builtin_bswap64

/* libdw calls it only when memory has run out. */
#define error(...) abort()

#define MAP_FAILED ((void*)-1)
#define mmap(...) (errno = ENOSYS, MAP_FAILED)
#define munmap(...) (errno = ENOSYS, -1)
#define pread(...) (errno = ENOSYS, -1)
#define pwrite(...) (errno = ENOSYS, -1)
#define fcntl(...) (errno = ENOSYS, -1)
#define realpath(...) (errno = ENOSYS, (char*)NULL)
#define sysconf(pageSize) 4096

#define rawmemchr(start, byte) memchr(start, byte, PTRDIFF_MAX)

static inline void* memrchr(const void* start, int byte, size_t size)
{
    while (size > 0) {
        const unsigned char* at = (const unsigned char*)start + --size;
        if (*at == byte) {
            return (void*)at;
        }
    }
    return NULL;
}

static inline char* stpcpy(char* target, const char* text)
{
    return strcpy(target, text) + strlen(text);
}

static inline void destroyTree(node_t* node, void (*destroyKey)(void*))
{
    if (node) {
        destroyTree(node->llink, destroyKey);
        destroyTree(node->rlink, destroyKey);
        destroyKey((void*)node->key);
        free(node);
    }
}
#define tdestroy destroyTree

#include <eu-config.h>
