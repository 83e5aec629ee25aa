#pragma once

#include <clocale>
#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace outflank {

/// While this lives, the C library takes the calling thread's text for UTF-8. Other threads keep
/// their locale, which standard C and C++ have no way to ensure.
class Utf8Locale {
public:
  Utf8Locale() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);  // NOLINT(*-const)
    before_ = uselocale(utf8);
  }
  ~Utf8Locale() { uselocale(before_); }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;

private:
  locale_t before_;
};

}  // namespace outflank
