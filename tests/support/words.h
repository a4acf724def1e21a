/* Whether reading a text and writing its games back has lost any of its words. */
#ifndef SUPPORT_WORDS_H
#define SUPPORT_WORDS_H

#include <marbles/marbles.h>

enum word_verdict { HAS_FAULT, KEEPS_EVERY_WORD, LOSES_A_WORD };

/* A word is a run of letters and digits. Move numbers need not come back, nor the spelling of
 * moves, marks, results, commands and derived tags. It prints a word that is lost. */
enum word_verdict check_words(const marbles_board *fallback, const void *bytes, size_t size);

#endif
