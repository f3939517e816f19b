//! What must be done and said when a tournament changes.

use super::{Announcement, Job, REPLY_GRACE, ScheduledJob};
use crate::domain::Time;
use crate::tournament::{Bulletin, Topic, Tournament};

/// The jobs that a change to a tournament calls for. `before` is `None` for a new one.
pub fn jobs_after_tournament(before: Option<&Tournament>, after: &Tournament, now: Time) -> Vec<ScheduledJob> {
    let guild = after.venue.guild;
    let Some(before) = before else {
        let news = Job::AnnounceInNews(Announcement::Bulletin(after.id, Bulletin::EntriesOpen));
        let card = Job::ShowCard(after.id).at(guild, now + REPLY_GRACE);
        return vec![card, Job::RunTournament(after.id).at(guild, now), news.at(guild, now)];
    };
    if (Tournament { card: after.card, ..before.clone() }) == *after {
        return Vec::new();
    }
    let mut jobs = vec![Job::ShowCard(after.id), Job::RunTournament(after.id)];
    let here = |announcement: Announcement| announcement.posted_in(after.venue.channel);
    let bulletins = after.bulletins_since(before);
    jobs.extend(bulletins.iter().map(|&bulletin| here(Announcement::Bulletin(after.id, bulletin))));
    let pauses = bulletins.iter().filter(|bulletin| matches!(bulletin, Bulletin::Paused(_) | Bulletin::Resumed(_)));
    jobs.extend(pauses.map(|&bulletin| Job::AnnounceInNews(Announcement::Bulletin(after.id, bulletin))));
    if after.rounds.len() > before.rounds.len() && after.is_live() {
        jobs.push(Job::AnnounceInNews(Announcement::Round(after.id, after.rounds.len())));
    }
    if after.conditions.starts != before.conditions.starts {
        jobs.push(Job::AnnounceInNews(Announcement::Bulletin(after.id, Bulletin::EntriesOpen)));
    }
    if after.overturns(before) {
        let correction = Announcement::Bulletin(after.id, Bulletin::Overturned(now));
        jobs.extend([here(correction.clone()), Job::AnnounceInNews(correction)]);
    }
    if !after.is_live() && before.is_live() {
        let is_told = bulletins.contains(&Bulletin::Call { topic: Topic::CalledOff, page: 0 });
        jobs.extend((!is_told).then(|| here(Announcement::TournamentEnded(after.id))));
        jobs.push(Job::AnnounceInNews(Announcement::TournamentEnded(after.id)));
    }
    jobs.into_iter().map(|job| job.at(guild, now)).collect()
}
