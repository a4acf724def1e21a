/* marbles-replay: checks archives of games, and shows or annotates them. */
#include "annotator.h"
#include "archive.h"
#include "cli.h"
#include "escape.h"
#include "views.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char help[] =
    "Usage: marbles-replay [--rules RULES] [OPTION...] FILE...\n"
    "Checks every move of the games in each FILE (- is standard input), and sums them\n"
    "up. Exits 0 if all are sound, 1 if any is faulty, and 2 for other trouble.\n"
    "\n"
    "  --rules RULES    the rules of games whose tags give none, such as abalone\n"
    "  --encoding NAME  that of the files, if it is not UTF-8, such as windows-1252\n"
    "  --game N         take only this game; they are numbered from 1, across files\n"
    "  --tsv            print each game's number, plies, result and final position\n"
    "  --clean          write the sound games out again, as tidy records\n"
    "  --plain          the same, without comments, marks, clocks and variations\n"
    "  --annotate       write them with the bot's scores, marks and better lines\n"
    "  --limits LIST    for each search, any of depth=N,nodes=N,milliseconds=N\n"
    "                   (default: nodes=100000)\n"
    "  --whole          take each game to its end, past any moves that were undone\n"
    "  --diagram        show one game (default: the first) as text\n"
    "  --svg            show it as an SVG image\n"
    "  --picture LIST   the same with options, as in side=white,marked=e5,size=300\n"
    "  --ply N          show it after N moves, and not at its end\n";

enum { FAULTY = 1 };

struct replay {
  const marbles_board *fallback;
  const char *encoding;
  view *view;
  const char *view_options;
  struct annotator annotator; /* It has a bot only with --annotate. */
  uint64_t only_game;         /* or 0 for all */
  bool seeks, is_whole;
  size_t ply;

  uint64_t games, sound_games, plies;
  int exit_status;
};

/* Prints a line that starts with the file's name. */
__attribute__((format(printf, 4, 5))) static void
complain(struct replay *replay, int status, const char *path, const char *format, ...) {
  if (status > replay->exit_status) replay->exit_status = status;
  fflush(stdout); /* Keeps the lines in order where both streams go to one place. */
  print_escaped(stderr, path);
  va_list values;
  va_start(values, format);
  vfprintf(stderr, format, values);
  va_end(values);
  fputc('\n', stderr);
}

static bool wants_more(const struct replay *replay) {
  return !ferror(stdout) && (!replay->only_game || replay->games < replay->only_game);
}

static void show_game(struct replay *replay, const char *path, marbles_game *game) {
  while (replay->is_whole && marbles_game_redo(game) == MARBLES_OK) continue;
  if (replay->seeks && marbles_game_seek(game, replay->ply) != MARBLES_OK) {
    complain(replay, CLI_TROUBLE, path, ": game %" PRIu64 " ends at ply %zu", replay->games,
             marbles_game_length(game));
    return;
  }
  size_t skipped =
      replay->annotator.bot ? annotate_game(&replay->annotator, game, replay->games) : 0;
  replay->view(game, replay->games, replay->view_options);
  if (skipped)
    complain(replay, EXIT_SUCCESS, path, ": game %" PRIu64 ": skipped %zu %s a score already",
             replay->games, skipped, skipped == 1 ? "move that has" : "moves that have");
  replay->sound_games++;
  replay->plies += marbles_game_ply(game);
}

static void tell_of(struct replay *replay, int status, const char *path,
                    const marbles_error *error) {
  complain(replay, status, path, ":%" PRIu32 ":%" PRIu32 ": game %" PRIu64 ": %s%s", error->line,
           error->column, replay->games, status ? "" : "warning: ", error->message);
}

static void warn(struct replay *replay, const char *path, const marbles_reader *reader) {
  marbles_error warnings[MARBLES_WARNING_LIMIT];
  size_t count = marbles_reader_warnings(reader, warnings, MARBLES_WARNING_LIMIT);
  for (size_t i = 0; i < count; i++) tell_of(replay, EXIT_SUCCESS, path, &warnings[i]);
}

/* Reading it would find each game that has just been written, until the disk is full. */
static bool is_the_output(FILE *file) {
  struct stat input, output;
  return file && fstat(fileno(file), &input) == 0 && fstat(fileno(stdout), &output) == 0 &&
         S_ISREG(output.st_mode) && input.st_dev == output.st_dev && input.st_ino == output.st_ino;
}

static void read_file(struct replay *replay, const char *path) {
  FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
  struct archive archive = archive_open(file, replay->fallback, replay->encoding);
  if (is_the_output(file)) archive.failure = "it is also the output";
  uint64_t games_before = replay->games;
  marbles_game *game = NULL;
  marbles_error fault;
  while (wants_more(replay) && archive_next(&archive, &game, &fault)) {
    bool is_wanted = ++replay->games >= replay->only_game;
    if (is_wanted && game) {
      warn(replay, path, archive.reader);
      show_game(replay, path, game);
    } else if (is_wanted) {
      tell_of(replay, FAULTY, path, &fault);
    }
    marbles_game_free(game);
  }
  if (archive.failure)
    complain(replay, CLI_TROUBLE, path, ": cannot be read: %s", archive.failure);
  else if (replay->games == games_before)
    complain(replay, FAULTY, path, ": holds no game");
  archive_close(&archive);
}

static void sum_up(struct replay *replay) {
  if (ferror(stdout)) return;
  if (replay->only_game && wants_more(replay)) {
    complain(replay, CLI_TROUBLE, "marbles-replay", ": there is no game %" PRIu64 ", only %" PRIu64,
             replay->only_game, replay->games);
  } else if (!replay->only_game && replay->view == view_summary) {
    printf("games: %" PRIu64 " sound, %" PRIu64 " faulty; plies: %" PRIu64 "\n",
           replay->sound_games, replay->games - replay->sound_games, replay->plies);
  }
}

struct options {
  const char *rules, *encoding, *game, *ply, *picture, *limits;
  bool tsv, clean, plain, annotate, whole, diagram, svg;
};

static view *choose_view(const struct options *options) {
  bool is_record = options->clean || options->plain, is_svg = options->svg || options->picture;
  if (options->tsv + is_record + options->annotate + options->diagram + is_svg > 1)
    cli_refuse(
        "choose one of --tsv, --clean or --plain, --annotate, --diagram, and --svg or --picture");
  if (options->ply && (options->tsv || is_record || options->annotate))
    cli_refuse("--ply goes with --diagram or --svg");
  if (options->limits && !options->annotate) cli_refuse("--limits goes with --annotate");
  if (options->annotate) return view_record_at_once;
  if (options->tsv) return view_tsv;
  if (is_record) return view_record;
  if (is_svg) return view_svg;
  return options->diagram || options->ply ? view_diagram : view_summary;
}

static struct replay plan_replay(const struct options *options) {
  archive_check_encoding(options->encoding);
  struct replay replay = {.encoding = options->encoding,
                          .view = choose_view(options),
                          .view_options = options->plain ? "annotations=off" : options->picture,
                          .seeks = options->ply != NULL,
                          .is_whole = options->whole};
  if (options->ply) replay.ply = (size_t)cli_number("--ply", options->ply, MARBLES_PLY_LIMIT);
  if (options->game) {
    replay.only_game = cli_number("--game", options->game, UINT64_MAX);
    if (!replay.only_game) cli_refuse("--game counts from 1");
  } else if (replay.view == view_diagram || replay.view == view_svg) {
    replay.only_game = 1;
  }
  if (options->annotate) replay.annotator = annotator_start(options->limits);
  return replay;
}

int main(int argc, char **argv) {
  struct options options = {0};
  const char **paths = cli_allocate((size_t)argc + 1, sizeof *paths);
  size_t path_count = 0;
  const struct cli_argument arguments[] = {
      {.name = "FILE", .value = paths, .count = &path_count},
      {.name = "--rules", .value = &options.rules},
      {.name = "--encoding", .value = &options.encoding},
      {.name = "--game", .value = &options.game},
      {.name = "--ply", .value = &options.ply},
      {.name = "--tsv", .flag = &options.tsv},
      {.name = "--clean", .flag = &options.clean},
      {.name = "--plain", .flag = &options.plain},
      {.name = "--annotate", .flag = &options.annotate},
      {.name = "--limits", .value = &options.limits},
      {.name = "--whole", .flag = &options.whole},
      {.name = "--picture", .value = &options.picture},
      {.name = "--diagram", .flag = &options.diagram},
      {.name = "--svg", .flag = &options.svg},
      {0},
  };
  cli_parse("marbles-replay", help, arguments, argc, argv);
  struct replay replay = plan_replay(&options);
  marbles_state *start = options.rules ? cli_new_state(options.rules, NULL) : NULL;
  replay.fallback = marbles_state_board(start);

  for (size_t i = 0; i < path_count && wants_more(&replay); i++) read_file(&replay, paths[i]);
  sum_up(&replay);
  annotator_stop(&replay.annotator);
  marbles_state_free(start);
  free(paths);
  cli_exit(replay.exit_status);
}
