//! What must be done and said when a tournament changes.

use super::{Announcement, Job, REPLY_GRACE, ScheduledJob};
use crate::domain::Time;
use crate::tournament::Tournament;

/// The jobs that a change to a tournament calls for. `before` is `None` for a new one.
pub fn jobs_after_tournament(before: Option<&Tournament>, after: &Tournament, now: Time) -> Vec<ScheduledJob> {
    let guild = after.venue.guild;
    let Some(before) = before else {
        return vec![Job::ShowCard(after.id).at(guild, now + REPLY_GRACE), Job::RunTournament(after.id).at(guild, now)];
    };
    if (Tournament { card: after.card, ..before.clone() }) == *after {
        return Vec::new();
    }
    let has_new_round = after.rounds.len() > before.rounds.len() && after.is_live();
    // An annulment can change the winner after the end.
    let has_new_end = !after.is_live() && (before.is_live() || before.winners() != after.winners());
    let announcements = [
        has_new_round.then_some(Announcement::Round(after.id, after.rounds.len())),
        has_new_end.then_some(Announcement::TournamentEnded(after.id)),
    ];
    let mut jobs = vec![Job::ShowCard(after.id), Job::RunTournament(after.id)];
    for announcement in announcements.into_iter().flatten() {
        jobs.extend([announcement.clone().posted_in(after.venue.channel), Job::News(announcement)]);
    }
    jobs.into_iter().map(|job| job.at(guild, now)).collect()
}
