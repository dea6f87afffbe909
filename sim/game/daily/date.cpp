#include "sim/game/daily/date.hpp"

#include <array>

namespace foreshore {
namespace {

constexpr int kFirstYear = 2000;
constexpr int kLastYear = 9999;

// Days from the start of the first year, which is a leap year of all three kinds.
int daysBefore(int year) {
  const int years = year - kFirstYear;
  return 365 * years + (years + 3) / 4 - (years + 99) / 100 + (years + 399) / 400;
}

int daysIn(int year, int month) {
  constexpr std::array kLengths{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  const int leapDays = daysBefore(year + 1) - daysBefore(year) - 365;
  return kLengths[month - 1] + (month == 2 ? leapDays : 0);
}

// -1 unless every character is a digit.
int readNumber(std::string_view digits) {
  int number = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') {
      return -1;
    }
    number = number * 10 + (digit - '0');
  }
  return number;
}

void writeNumber(std::string& text, int lastPlace, int number) {
  for (int place = lastPlace; number > 0; number /= 10) {
    text[place--] = static_cast<char>('0' + number % 10);
  }
}

}  // namespace

std::optional<Date> Date::parse(std::string_view text) {
  if (text.size() != 10 || text[4] != '-' || text[7] != '-') {
    return std::nullopt;
  }
  const int year = readNumber({text.begin(), text.begin() + 4});
  const int month = readNumber({text.begin() + 5, text.begin() + 7});
  const int day = readNumber({text.begin() + 8, text.end()});
  if (year < kFirstYear || month < 1 || month > 12 || day < 1 || day > daysIn(year, month)) {
    return std::nullopt;
  }
  int dayNumber = daysBefore(year) + day - 1;
  for (int earlier = 1; earlier < month; ++earlier) {
    dayNumber += daysIn(year, earlier);
  }
  return Date(dayNumber);
}

std::optional<Date> Date::fromDayNumber(int dayNumber) {
  if (dayNumber < 0 || dayNumber >= daysBefore(kLastYear + 1)) {
    return std::nullopt;
  }
  return Date(dayNumber);
}

std::string Date::text() const {
  int year = kFirstYear + dayNumber_ / 366;
  while (daysBefore(year + 1) <= dayNumber_) {
    ++year;
  }
  int month = 1;
  int daysLeft = dayNumber_ - daysBefore(year);
  for (; daysLeft >= daysIn(year, month); ++month) {
    daysLeft -= daysIn(year, month);
  }
  std::string written = "0000-00-00";
  writeNumber(written, 3, year);
  writeNumber(written, 6, month);
  writeNumber(written, 9, daysLeft + 1);
  return written;
}

}  // namespace foreshore
