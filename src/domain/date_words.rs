//! Reads a time in the future as people type it, in English or Persian, and in either calendar.

use calendrical_calculations::{gregorian, persian};
use jiff::civil::{Date, Time as TimeOfDay, Weekday};
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ToSpan};

use super::{Span, Time, Zone};
use crate::rules::typed::normalise;

/// Why a typed date is not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadDate {
    Unreadable,
    /// It can be read with the day or the month first, in either calendar, or before or after noon.
    Ambiguous([Time; 2]),
    Past(Time),
    TooFar(Time),
}

const FURTHEST: Span = Span::days(366);
/// The time of day for a date that is typed without one.
const NOON: TimeOfDay = TimeOfDay::constant(12, 0, 0, 0);
/// A year before this is one of the Persian calendar.
const FIRST_GREGORIAN_YEAR: i16 = 1700;

const AT: [&str; 2] = ["at", "ساعت"];
const FILLERS: [&str; 6] = ["on", "of", "the", "next", "روز", "ماه"];
const NEAR_DAYS: [&str; 3] = ["today tonight امروز امشب", "tomorrow فردا", "پسفردا"];
const PERSIAN_WEEKDAYS: [&str; 7] = ["دوشنبه", "سهشنبه", "چهارشنبه", "پنجشنبه", "جمعه", "شنبه", "یکشنبه"];
const PERSIAN_MONTHS: [&str; 12] =
    ["فروردین", "اردیبهشت", "خرداد", "تیر", "مرداد", "شهریور", "مهر", "آبان", "آذر", "دی", "بهمن", "اسفند"];
const GREGORIAN_MONTHS_IN_PERSIAN: [&str; 12] =
    ["ژانویه", "فوریه", "مارس", "آوریل", "مه", "ژوئن", "ژوئیه", "اوت", "سپتامبر", "اکتبر", "نوامبر", "دسامبر"];
/// Spellings that are brought into one form before the text is split into words.
const RESPELLINGS: [(&str, &str); 15] = [
    (",", " "),
    ("پس فردا", "پسفردا"),
    ("یک شنبه", "یکشنبه"),
    ("دو شنبه", "دوشنبه"),
    ("سه شنبه", "سهشنبه"),
    ("چهار شنبه", "چهارشنبه"),
    ("پنج شنبه", "پنجشنبه"),
    (" و نیم", ":30"),
    // Midnight may belong to either of two days, so it is left unreadable.
    ("12 شب", "?"),
    (" شب", "pm"),
    (" صبح", "am"),
    (" عصر", "pm"),
    (" بعدازظهر", "pm"),
    (" am", "am"),
    (" pm", "pm"),
];

/// Reads a wait such as `3d`, a Discord timestamp, or a date and a time of day. Those are in `zone`, unless the text
/// ends with another's name.
pub fn read_date(text: &str, zone: Zone, now: Time) -> Result<Time, BadDate> {
    let may_be_persian = text.chars().any(|c| ('۰'..='۹').contains(&c));
    let text = normalise(text);
    let time = read_instant(&text, now).map_or_else(|| read_local(&text, zone, may_be_persian, now), Ok)?;
    match time {
        _ if time <= now => Err(BadDate::Past(time)),
        _ if time > now + FURTHEST => Err(BadDate::TooFar(time)),
        _ => Ok(time),
    }
}

/// The forms that need no zone.
fn read_instant(text: &str, now: Time) -> Option<Time> {
    let stamp = text.strip_prefix("<t:").and_then(|rest| rest.split([':', '>']).next()?.parse().ok());
    let instant = stamp.and_then(|seconds| Timestamp::from_second(seconds).ok()).or_else(|| text.parse().ok());
    // As a wait, "9 am" would be nine minutes, and the Persian for "at 9" nine hours.
    let is_time_of_day = text.ends_with("am") || text.starts_with("ساعت");
    let wait = || Span::read(text.trim_start_matches("in ").trim_end_matches(" دیگر")).ok().filter(|_| !is_time_of_day);
    instant.map(|instant| Time(instant.as_millisecond())).or_else(|| Some(now + wait()?))
}

/// Takes a zone's name, or an offset such as `utc+2`, off the end of the text.
fn split_zone(text: &str) -> Option<(&str, TimeZone)> {
    let (rest, last) = text.rsplit_once(' ')?;
    let hours = || Offset::from_hours(last.strip_prefix("utc").or(last.strip_prefix("gmt"))?.parse().ok()?).ok();
    Some((rest, hours().map(TimeZone::fixed).or_else(|| Some(Zone::named(last)?.rules()))?))
}

/// Takes the time of day out of the words. A bare hour after "at" may be before or after noon, so it gives both.
fn take_times_of_day(words: &mut Vec<&str>) -> Vec<TimeOfDay> {
    if let Some((index, time)) =
        words.iter().enumerate().find_map(|(index, word)| Some((index, read_time_of_day(word)?)))
    {
        words.remove(index);
        return vec![time];
    }
    let bare_hour = |(index, pair): (usize, &[&str])| {
        Some((index + 1, pair[1].parse::<i8>().ok().filter(|_| AT.contains(&pair[0]))?))
    };
    let Some((index, hour)) = words.windows(2).enumerate().find_map(bare_hour) else { return vec![NOON] };
    words.remove(index);
    let hours = if (1..12).contains(&hour) { vec![hour, hour + 12] } else { vec![hour] };
    hours.into_iter().filter_map(|hour| TimeOfDay::new(hour, 0, 0, 0).ok()).collect()
}

/// With `may_be_persian`, a day and a month in figures may also be of the Persian calendar.
fn read_local(text: &str, zone: Zone, may_be_persian: bool, now: Time) -> Result<Time, BadDate> {
    let (text, zone) = split_zone(text).unwrap_or_else(|| (text, zone.rules()));
    let text = RESPELLINGS.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let mut words: Vec<_> = text.split_whitespace().collect();
    if let [word] = words[..]
        && let Some((day, time)) = word.split_once('t').filter(|(day, _)| day.parse::<Date>().is_ok())
    {
        words = vec![day, time];
    }
    if words.iter().all(|word| FILLERS.contains(word) || AT.contains(word)) {
        return Err(BadDate::Unreadable);
    }
    let times_of_day = take_times_of_day(&mut words);
    words.retain(|word| !FILLERS.contains(word) && !AT.contains(word));
    let today = Timestamp::from_millisecond(now.0).unwrap_or_default().to_zoned_datetime(zone.clone()).date();
    // Of the days that a reading could mean, it is the first that is still to come.
    let earliest = |days: &[Date], time_of_day: TimeOfDay| {
        let at = |day: &Date| day.to_datetime(time_of_day).to_zoned_datetime(zone.clone()).ok().map(Time::from);
        let times: Vec<_> = days.iter().filter_map(at).collect();
        times.iter().find(|&&time| time > now).or(times.last()).copied()
    };
    let days = read_days(&words, may_be_persian, today);
    let mut readings: Vec<_> =
        days.iter().flat_map(|days| times_of_day.iter().filter_map(|&time| earliest(days, time))).collect();
    readings.dedup();
    match readings[..] {
        [] => Err(BadDate::Unreadable),
        [time] => Ok(time),
        [one, other, ..] => Err(BadDate::Ambiguous([one, other])),
    }
}

fn read_time_of_day(word: &str) -> Option<TimeOfDay> {
    ["%H:%M", "%H:%M:%S", "%I:%M%p", "%I%p"].iter().find_map(|format| TimeOfDay::strptime(format, word).ok())
}

/// Each way to read the words, as the days that it could mean, in order.
fn read_days(words: &[&str], may_be_persian: bool, today: Date) -> Vec<Vec<Date>> {
    let coming =
        |days: std::ops::RangeInclusive<i32>| days.filter_map(move |ahead| today.checked_add(ahead.days()).ok());
    match *words {
        [] => vec![coming(0..=1).collect()],
        [word] if let Some(ahead) = NEAR_DAYS.iter().position(|names| names.split(' ').any(|name| name == word)) => {
            vec![coming(ahead as i32..=ahead as i32).collect()]
        }
        [word, ref rest @ ..] if let Some(weekday) = read_weekday(word) => {
            let readings =
                if rest.is_empty() { vec![coming(0..=7).collect()] } else { read_days(rest, may_be_persian, today) };
            readings.into_iter().map(|days| days.into_iter().filter(|day| day.weekday() == weekday).collect()).collect()
        }
        _ => read_calendar_day(
            &words.iter().flat_map(|word| word.split(['/', '-', '.'])).collect::<Vec<_>>(),
            may_be_persian,
            today,
        ),
    }
}

fn read_weekday(word: &str) -> Option<Weekday> {
    let english = || ["%A", "%a"].iter().find_map(|format| jiff::fmt::strtime::parse(format, word).ok()?.weekday());
    let persian = PERSIAN_WEEKDAYS.iter().position(|&name| name == word);
    persian.and_then(|index| Weekday::from_monday_zero_offset(index as i8).ok()).or_else(english)
}

/// Reads a day, a month and perhaps a year of four digits, in any usual order.
fn read_calendar_day(parts: &[&str], may_be_persian: bool, today: Date) -> Vec<Vec<Date>> {
    let read_year = |part: &str| part.parse::<i16>().ok().filter(|_| part.len() == 4);
    let number = |part: &str| {
        ["st", "nd", "rd", "th"].iter().fold(part, |part, end| part.trim_end_matches(end)).parse::<i8>().ok()
    };
    let mut parts = parts.to_vec();
    parts.retain(|part| !part.is_empty());
    let (year, orders) = match parts[..] {
        [year, month, day] if read_year(year).is_some() => (read_year(year), vec![(day, month)]),
        [one, other, year] if read_year(year).is_some() => (read_year(year), vec![(one, other), (other, one)]),
        [one, other] => (None, vec![(one, other), (other, one)]),
        _ => return Vec::new(),
    };
    let read = |(day, month): (&str, &str), is_persian: bool| {
        let index_in = |names: [&str; 12]| names.iter().position(|&name| name == month).map(|index| index as i8 + 1);
        let english = || ["%B", "%b"].iter().find_map(|format| jiff::fmt::strtime::parse(format, month).ok()?.month());
        let named = index_in(PERSIAN_MONTHS).or(index_in(GREGORIAN_MONTHS_IN_PERSIAN)).or_else(english);
        let is_persian =
            is_persian || PERSIAN_MONTHS.contains(&month) || year.is_some_and(|year| year < FIRST_GREGORIAN_YEAR);
        let (day, month) = (number(day)?, named.or_else(|| number(month))?);
        // A Persian year begins in March of the Gregorian year that is 621 higher.
        let this_year = today.year() - if is_persian { 622 } else { 0 };
        let years = year.map_or(this_year..=this_year + 2, |year| year..=year);
        let date = |year| if is_persian { persian_date(year, month, day) } else { Date::new(year, month, day).ok() };
        Some(years.filter_map(date).collect())
    };
    let is_in_doubt = may_be_persian && year.is_none() && parts.iter().all(|part| number(part).is_some());
    // Persian writes the month before the day.
    let persian = orders.last().filter(|_| is_in_doubt).and_then(|&order| read(order, true));
    persian.into_iter().chain(orders.into_iter().filter_map(|order| read(order, false))).collect()
}

fn persian_date(year: i16, month: i8, day: i8) -> Option<Date> {
    let typed =
        (i32::from(year), u8::try_from(month).ok().filter(|month| (1..=12).contains(month))?, u8::try_from(day).ok()?);
    let fixed = persian::fixed_from_fast_persian(typed.0, typed.1, typed.2);
    // A day past the end of its month comes back as another.
    let (year, month, day) = gregorian::gregorian_from_fixed(fixed).ok()?;
    let date = Date::new(year.try_into().ok()?, month as i8, day as i8).ok();
    date.filter(|_| persian::fast_persian_from_fixed(fixed).ok() == Some(typed))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Wednesday 30 December 2026, at 10:30 in Tehran.
    const NOW: Time = Time(1_798_614_000_000);

    fn in_tehran(time: Time) -> String {
        Zone::named("tehran").unwrap().write(time).replace(" Asia/Tehran", "")
    }

    fn read(text: &str) -> Result<String, BadDate> {
        read_date(text, Zone::named("Asia/Tehran").unwrap(), NOW).map(in_tehran)
    }

    #[test]
    fn a_date_is_read_as_people_type_it() {
        let cases: [(&str, &[&str]); 7] = [
            (
                "2027-01-15 18:00",
                &[
                    "2027-01-15 18:00",
                    "2027-01-15T18:00",
                    "15 Jan 18:00",
                    "January 15th, 2027 at 6 pm",
                    "15/01 18:00",
                    "1/15/2027 6:00PM",
                    "15.1.2027 18:00",
                    "Fri 15 Jan 18:00",
                    "۱۴۰۵/۱۰/۲۵ ۱۸:۰۰",
                    "۲۵ دی ساعت ۱۸",
                    "۱۵ ژانویه ساعت ۶ شب",
                    "15 Jan 16:30 UTC+2",
                    "15 Jan at 18",
                    "۲۵ دی ۱۴۰۵ ساعت ۶ عصر",
                    "<t:1800023400:F>",
                    "2027-01-15T14:30:00Z",
                    "2027-01-15 14:30 UTC",
                    "2027-01-15 18:00 Asia/Tehran",
                ],
            ),
            ("2026-12-31 18:00", &["tomorrow 18:00", "فردا ساعت ۱۸:۰۰", "18:00 Thursday", "پنج‌شنبه ۱۸:۰۰"]),
            ("2026-12-31 18:30", &["فردا ساعت ۶ و نیم عصر"]),
            ("2026-12-31 09:00", &["9:00", "9am", "9 AM", "ساعت ۹ صبح"]),
            ("2027-01-02 10:30", &["3d", "in 3 days", "۳ روز"]),
            ("2027-01-06 09:00", &["wednesday 9:00"]),
            ("2027-04-04 12:00", &["04/04", "۱۵ فروردین"]),
        ];
        for (right, texts) in cases {
            for text in texts {
                assert_eq!(read(text).as_deref(), Ok(right), "{text}");
            }
        }
    }

    #[test]
    fn a_doubtful_date_is_refused_with_its_cause() {
        let ambiguous = [
            ("03/04 18:00", ["2027-04-03 18:00", "2027-03-04 18:00"]),
            ("۱۰/۲۵", ["2027-01-15 12:00", "2027-10-25 12:00"]),
            ("پنج شنبه ساعت ۵", ["2026-12-31 05:00", "2026-12-31 17:00"]),
        ];
        for (text, both) in ambiguous {
            let Err(BadDate::Ambiguous(readings)) = read(text) else { panic!("{text} was not found ambiguous") };
            assert_eq!(readings.map(in_tehran), both);
        }
        assert!(matches!(read("2026-12-29 18:00"), Err(BadDate::Past(_))));
        assert!(matches!(read("2028-06-01"), Err(BadDate::TooFar(_))));
        for text in [
            "",
            "soon",
            "2027-02-30",
            "1405/07/31",
            "1405/0/0",
            "15/01/27",
            "Monday 15 Jan",
            "25:00",
            "<t:99999999999999999>",
        ] {
            assert_eq!(read(text), Err(BadDate::Unreadable), "{text}");
        }
    }
}
