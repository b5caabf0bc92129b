#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/strings.hpp"
#include "core/network/files/assembly.hpp"

namespace bayeside {

// The words, signs and numbers of BIF and NET, and of the lists inside XML. After a fault it finds only the end.
class Scanner {
public:
  // They differ in their comments, and in the signs that end a word.
  enum Dialect : std::uint8_t { bif, net, plain };

  Scanner(Assembly& assembly, Dialect dialect) : Scanner(assembly, dialect, assembly.text()) {}
  Scanner(Assembly& assembly, Dialect dialect, std::string_view text);

  // The next character that counts, or 0 at the end.
  char peek();
  bool isAtEnd() { return peek() == 0 && next_ == text_.size(); }
  bool take(char sign);
  void expect(char sign);
  // False at the sign, which it takes, and after a fault.
  bool goesOnTo(char sign);

  // Bare, or in quotes. Empty where a sign stands. It is valid until the next one is read.
  std::string_view word();
  // Takes the word if it is this one, in any case. A bracket may follow it without a space.
  bool takeKeyword(std::string_view keyword);
  // Up to the sign, which it takes. Where commas divide them, a bare name may have several words.
  void names(char end, std::vector<std::string>& found);
  // Appends them, up to the sign or with 0 to the end. Commas between them mean nothing, nor do NET's brackets.
  void numbers(char end, std::vector<double>& found);
  // Up to the sign, which it takes, without quotes and with single spaces.
  std::string textUpTo(char end);

  // Makes the next word the place of any fault that the assembly finds.
  void mark();
  std::size_t position() const { return next_; }
  void moveTo(std::size_t position) { next_ = position; }
  void complain(const std::string& expected);

private:
  bool skipComment();
  std::string_view quoted();
  bool endsWord(std::size_t place) const;
  bool isHardSpace(std::size_t place) const;

  Assembly& assembly_;
  Dialect dialect_;
  std::string_view text_;
  std::size_t next_ = 0;
  std::string unquoted_;
};

// Whether it is one of the lower-case words between the spaces, in any case.
bool isAnyOf(std::string_view word, std::string_view words);
// The numbers in text such as "(73, 165)".
std::vector<double> numbersAmong(std::string_view text);

} // namespace bayeside
