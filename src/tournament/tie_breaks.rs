//! Tie-breaks, by FIDE's rules of 2026 (Handbook, C.07). They are counted in quarter points.

use super::{Format, HalfPoints, Pairing, Scoring, Tournament};

impl Tournament {
    /// Each entrant's tie-break, given each one's score.
    pub(super) fn tie_breaks(&self, scores: &[HalfPoints]) -> Vec<u32> {
        let entrants = 0..self.entrants.len();
        match (self.conditions.format, self.scoring) {
            (Format::RoundRobin, _) => entrants.map(|entrant| self.sonneborn_berger(entrant, scores)).collect(),
            (Format::Swiss, Scoring::Fide) => {
                let adjusted: Vec<_> = entrants.clone().map(|entrant| self.adjusted(entrant, scores)).collect();
                entrants.map(|entrant| self.buchholz(entrant, scores[entrant], &adjusted)).collect()
            }
            (Format::Swiss, Scoring::Plain) => {
                let opponents = |entrant| self.pairings_of(entrant).filter_map(move |met| met.opponent_of(entrant));
                entrants.map(|entrant| opponents(entrant).map(|opponent| 2 * scores[opponent].0).sum()).collect()
            }
            (Format::Knockout, _) => entrants.map(|entrant| 4 * self.rounds_passed(entrant)).collect(),
        }
    }

    /// The sum of each opponent's score times the result against them.
    fn sonneborn_berger(&self, entrant: usize, scores: &[HalfPoints]) -> u32 {
        let worth = |pairing: &Pairing| Some(pairing.score(entrant).0 * scores[pairing.opponent_of(entrant)?].0);
        if self.is_struck_out(entrant) { 0 } else { self.pairings_of(entrant).filter_map(worth).sum() }
    }

    /// An entrant's score as it counts for their opponents. Each round that they sat out, and after which they never
    /// were there again, counts as a draw (article 16.3). So nobody suffers for having met someone who then left.
    fn adjusted(&self, entrant: usize, scores: &[HalfPoints]) -> HalfPoints {
        let was_there = |pairing: &Pairing| pairing.has_play() || self.earned(pairing, entrant) > HalfPoints(0);
        let latest_first = (0..self.rounds.len()).rev().map(|round| self.pairing_in(round, entrant));
        let sat_out =
            latest_first.take_while(|pairing| !pairing.is_some_and(was_there)).filter(Option::is_none).count();
        HalfPoints(scores[entrant].0 + sat_out as u32 * self.full_round().0 / 2)
    }

    /// The sum of the opponents' scores. A round with no play counts as one against an opponent with the entrant's own
    /// score, but no more than the absent opponent's or, with no opponent, than all draws would give (article 16.4).
    fn buchholz(&self, entrant: usize, score: HalfPoints, adjusted: &[HalfPoints]) -> u32 {
        let all_draws = HalfPoints(self.rounds.len() as u32 * self.full_round().0 / 2);
        let worth = |round: usize| {
            let pairing = self.pairing_in(round, entrant);
            match pairing.and_then(|pairing| pairing.opponent_of(entrant)) {
                Some(opponent) if pairing.is_some_and(Pairing::has_play) => adjusted[opponent],
                Some(opponent) => score.min(adjusted[opponent]),
                None => score.min(all_draws),
            }
        };
        2 * (0..self.rounds.len()).map(worth).sum::<HalfPoints>().0
    }

    fn rounds_passed(&self, entrant: usize) -> u32 {
        (0..self.rounds.len()).filter(|&round| self.went_on(round, entrant)).count() as u32
    }

    /// The entrant's score against the others of a group, if all of them have played each other (article 6).
    pub(super) fn score_among(&self, entrant: usize, group: &[usize]) -> HalfPoints {
        let within = |one: usize| {
            let is_within = move |pairing: &&Pairing| {
                pairing.has_play() && pairing.opponent_of(one).is_some_and(|other| group.contains(&other))
            };
            self.pairings_of(one).filter(is_within)
        };
        let have_all_met = group.iter().all(|&one| within(one).count() + 1 == group.len());
        within(entrant).filter(|_| have_all_met).map(|pairing| pairing.score(entrant)).sum()
    }
}
