#include "input.h"

#include "support/engine.h"
#include "support/random.h"

uint64_t input_seed(struct input input) {
  uint64_t seed = 0;
  for (size_t i = 0; i < input.size; i++) seed = seed * 257 + input.bytes[i];
  return random_bits(&seed);
}

static void skip(struct input *input, size_t count) {
  if (count > input->size) count = input->size;
  input->bytes += count;
  input->size -= count;
}

uint32_t take_number(struct input *input, int bytes) {
  uint32_t number = 0;
  for (; bytes > 0; bytes--) {
    number = number << 8 | (input->size ? *input->bytes : 0);
    skip(input, 1);
  }
  return number;
}

int32_t take_index(struct input *input, int32_t count) {
  return (int32_t)take_number(input, 1) % (count + 2) - 1;
}

static char *take_text(struct input *input, size_t length) {
  char *text = allocate(length + 1);
  memcpy(text, input->bytes, length);
  text[length] = '\0';
  skip(input, length + 1);
  return text;
}

char *take_line(struct input *input) {
  const uint8_t *end = memchr(input->bytes, '\n', input->size);
  return take_text(input, end ? (size_t)(end - input->bytes) : input->size);
}

char *take_rest(struct input *input) {
  return take_text(input, input->size);
}

static marbles_state *random_state(uint64_t seed, enum mbl_cpu_path path) {
  char rules_text[RULES_TEXT_SIZE], position_text[REF_POSITION_TEXT_SIZE];
  struct ref_rules rules;
  random_rules(&seed, rules_text);
  ref_rules_parse(&rules, rules_text);
  struct ref_position position = random_position(&seed, &rules);
  ref_position_format(&rules, &position, position_text);
  return library_state((struct setting){rules_text, position_text}, path);
}

marbles_state *take_rules(struct input *input) {
  enum mbl_cpu_path path = (enum mbl_cpu_path)(input_seed(*input) % (mbl_fastest_cpu_path() + 1U));
  char *line = take_line(input);
  marbles_board *board = NULL;
  marbles_state *state = NULL;
  if (board_on_path(line, path, &board, NULL) == MARBLES_OK)
    marbles_state_new(board, &state);
  else
    state = random_state(input_seed((struct input){(uint8_t *)line, strlen(line)}), path);
  REQUIRE(state);
  marbles_board_free(board);
  free(line);
  return state;
}

marbles_state *take_state(struct input *input) {
  marbles_state *state = take_rules(input);
  char *line = take_line(input);
  marbles_state_parse(state, line, NULL);
  free(line);
  return state;
}
