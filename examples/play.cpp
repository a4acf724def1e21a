// Shows a refusal, lets two bots play a short game, and prints its record.
#include <marbles/marbles.hpp>

#include <iostream>

int main(int argc, char **argv) try {
  marbles::Game game(argc > 1 ? argv[1] : "abalone:layout=belgian-daisy,ejections=1");
  game.set_tag("Event", "Two bots");

  try {
    game.play("e5e6");
  } catch (const marbles::Error &refusal) {
    std::cout << "e5e6 is refused: " << refusal.what() << '\n';
  }

  marbles::Bot bot("level=2");
  while (!game.is_over() && game.ply() < 200) game.play(bot.suggest(game).move);
  std::cout << game.state().diagram() << game.record();
  return 0;
} catch (const std::exception &error) {
  std::cerr << error.what() << '\n';
  return 1;
}
