/**
 * @file
 * The version of the headers, and of the library that is running.
 */
#ifndef MARBLES_VERSION_H
#define MARBLES_VERSION_H

#include <marbles/types.h>

/** The headers' major version, which is also the number in the soname. @since 1.0 */
#define MARBLES_VERSION_MAJOR 1
/** The headers' minor version, which rises when something is added. @since 1.0 */
#define MARBLES_VERSION_MINOR 2
/** The headers' patch version. @since 1.0 */
#define MARBLES_VERSION_PATCH 0
/** The headers' version as text. @since 1.0 */
#define MARBLES_VERSION_STRING "1.2.0"
/** The headers' version as one number to compare: 1.2.3 is 10203. @since 1.0 */
#define MARBLES_VERSION_NUMBER                                                                     \
  (MARBLES_VERSION_MAJOR * 10000 + MARBLES_VERSION_MINOR * 100 + MARBLES_VERSION_PATCH)

/**
 * Returns the running library's version, in the form of #MARBLES_VERSION_NUMBER.
 * @since 1.0
 */
MARBLES_API uint32_t marbles_version_number(void);

/**
 * Returns the running library's version as static text, such as `"1.2.0"`.
 * @since 1.0
 */
MARBLES_API const char *marbles_version_string(void);

#endif
