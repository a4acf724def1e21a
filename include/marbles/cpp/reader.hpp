/* Archives of records. Include <marbles/marbles.hpp>. */
#ifndef MARBLES_CPP_READER_HPP
#define MARBLES_CPP_READER_HPP

#include <marbles/cpp/game.hpp>

#include <istream>

namespace marbles {

/* Reads the games of a stream one at a time. The stream must outlive it. */
class Reader {
public:
  /* `fallback` serves the games whose tags give no rules. */
  explicit Reader(std::istream &stream, const std::optional<Board> &fallback = std::nullopt)
      : stream_(&stream),
        handle_(detail::make<marbles_reader>(marbles_reader_new_in, detail::context(),
                                             fallback ? fallback->get() : nullptr)) {
    /* A file that could not be opened would pass for an empty archive. */
    if (!stream) throw std::ios_base::failure("the stream cannot be read");
  }

  marbles_reader *get() noexcept { return handle_.get(); }

  /* Returns nothing after the last game. It throws for a faulty one, and can then go on. */
  std::optional<Game> next() {
    for (;;) {
      auto game = detail::make_from_text<marbles_game>(marbles_reader_next, get());
      if (game) return Game(std::move(game));
      if (has_ended_) return std::nullopt;
      feed();
    }
  }

  /* Those about the game that next() has just returned. */
  std::vector<marbles_error> warnings() const {
    return detail::list<marbles_error>(marbles_reader_warnings, handle_.get());
  }

private:
  /* Takes what has arrived, where the stream can tell, so that a game from a pipe need not wait for
   * later ones. The stream's own read() would treat the end as a failure. */
  size_t read_chunk() {
    std::streambuf &source = *stream_->rdbuf();
    if (source.sgetc() == std::istream::traits_type::eof()) return 0;
    auto ready = source.in_avail(), room = static_cast<std::streamsize>(chunk_.size());
    return static_cast<size_t>(
        source.sgetn(chunk_.data(), ready > 0 && ready < room ? ready : room));
  }

  /* If memory runs out, the bytes wait in `chunk_` for another try. */
  void feed() {
    if (chunk_size_ == 0) chunk_size_ = read_chunk();
    detail::require_ok(marbles_reader_feed(get(), chunk_.data(), chunk_size_, chunk_size_ == 0));
    has_ended_ = chunk_size_ == 0;
    chunk_size_ = 0;
  }

  std::istream *stream_;
  detail::Owner<marbles_reader> handle_;
  std::vector<char> chunk_ = std::vector<char>(size_t{1} << 16);
  size_t chunk_size_ = 0;
  bool has_ended_ = false;
};

} // namespace marbles

#endif
