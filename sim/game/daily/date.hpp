// A day of the Gregorian calendar. It has no time zone: which day "today" is, the page decides.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace foreshore {

class Date {
 public:
  // Reads YYYY-MM-DD. Nothing for other text, or for a day that the years 2000 to 9999 lack.
  static std::optional<Date> parse(std::string_view text);

  // Nothing for a number outside those years.
  static std::optional<Date> fromDayNumber(int dayNumber);

  // Days since 2000-01-01.
  int dayNumber() const { return dayNumber_; }

  // YYYY-MM-DD.
  std::string text() const;

  bool operator==(const Date&) const = default;

 private:
  explicit Date(int dayNumber) : dayNumber_(dayNumber) {}

  int dayNumber_;
};

}  // namespace foreshore
