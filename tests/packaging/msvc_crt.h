/* What the library and the compiler's own headers use of Microsoft's C library. */
#include <stddef.h>

#define CLOCKS_PER_SEC 1000
long clock(void);

int abs(int number);
void *malloc(size_t size);
void *calloc(size_t count, size_t size);
void free(void *block);
void *_aligned_malloc(size_t size, size_t alignment);
void _aligned_free(void *block);

void *memchr(const void *bytes, int byte, size_t size);
int memcmp(const void *a, const void *b, size_t size);
void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *bytes, int byte, size_t size);

char *strchr(const char *text, int character);
int strcmp(const char *a, const char *b);
size_t strcspn(const char *text, const char *characters);
size_t strlen(const char *text);
int strncmp(const char *a, const char *b, size_t size);
char *strpbrk(const char *text, const char *characters);
size_t strspn(const char *text, const char *characters);
char *strstr(const char *text, const char *part);
