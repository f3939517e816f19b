use super::*;
use crate::domain::Serial;

/// Add to this list, and never take from it.
const RELEASED: &str = "g:abc123:accept g:abc123:decline g:abc123:cancel g:abc123:computer g:abc123:step:7:0a.12 \
    g:abc123:play:7:0a1z. g:abc123:hint g:abc123:resign g:abc123:race g:abc123:yes:3 g:abc123:no:3 g:abc123:claim:7 \
    g:abc123:time:7 g:abc123:rematch g:abc123:replay g:abc123:frame:12:1 g:abc123:analyze g:abc123:on \
    g:abc123:on-computer lesson:gipf-battle:2 games:1 history:all:0 history:42:3 top:quoridor4:1 stats:42:quoridor \
    language:fa forget dismiss g:abc123:swap:7 \
    g:abc123:on-computer:3 g:abc123:computer:3 g:abc123:more g:abc123:draw g:abc123:undo g:abc123:pause \
    g:abc123:pause:3d g:abc123:resign:ask g:abc123:absent g:abc123:try g:abc123:try:4 g:abc123:take-back:7 \
    g:abc123:save-plan:7 g:abc123:plans g:abc123:remove-plan:7 t:abc123:step:7:0a.12 t:abc123:play:7:0a. \
    me:language:fa me:pings:true me:confirm:false me:text-board:true me:flip:true server:language:en \
    server:clock:3d+12h server:clock:none server:threads:true server:gipf-rules:gipf-basic server:old-boards:keep \
    server:vacation-days:30 vacation:off history:all:0:quoridor download:42:all lobby:1 log:1 rule:9 \
    cup:abc123:join cup:abc123:leave cup:abc123:cancel cup:abc123:standings:1 share:top:quoridor:0 \
    server:channel:none server:news:none g:abc123:read:upper-left \
    g:abc123:line:4:0a1z:1 g:abc123:try:4:0a1z:2 puzzle:quoridor:next puzzle:gipf-battle:12:open \
    puzzle:quoridor:12:solution puzzle:quoridor:12:line:0a1z:2 p:quoridor:step:12:0a.12 p:quoridor:play:12:0a. \
    exercise:gipf-basic:1 exercise:gipf-basic:1:solution e:quoridor:step:1:.1 practice:quoridor \
    server:daily-puzzle:true consent:9:true cup:abc123:skip:true cup:abc123:start cup:abc123:withdraw: \
    cup:abc123:withdraw:42 cup:abc123:withdrawn cup:abc123:export cup:abc123:add:42 cup:abc123:pause \
    cup:abc123:resume cup:abc123:resumed cup:abc123:edit:::::: cup:abc123:edit:off:3d+12h:5:16:weekly:Cup:2 \
    cup:abc123:edit:1800036000000::::: ladder:quoridor:show ladder:quoridor:show:1 ladder:quoridor:join \
    ladder:quoridor:leave ladder:quoridor:left ladder:gipf-basic:challenge:42";

#[test]
fn released_ids_are_still_read_and_written() {
    for id in RELEASED.split(' ') {
        assert_eq!(Control::parse(id).map(|control| control.to_string()).as_deref(), Some(id));
    }
}

#[test]
fn released_ids_play_the_turns_that_they_played() {
    #[derive(serde::Deserialize)]
    struct Sample {
        game: crate::rules::Game,
        plays: Vec<(String, String)>,
    }
    for line in crate::store::tests::releases::fixture_lines("-controls.jsonl") {
        let Sample { game, plays } = serde_json::from_str(&line).unwrap();
        for (id, turn) in plays {
            let Some(
                Control::Build(Target::Game(_, Serial(7)), cursor)
                | Control::Confirm(Target::Game(_, Serial(7)), cursor),
            ) = Control::parse(&id)
            else {
                panic!("{id} is no longer a turn");
            };
            let step = crate::builder::BuilderStep::at(game.position(), &cursor).unwrap();
            assert_eq!((step.turn().to_string(), step.is_complete()), (turn, true), "{id} after {game}");
        }
    }
}

#[test]
fn other_ids_mean_nothing() {
    for id in ["", "g", "g:abc123", "g:short:accept", "g:abc123:step:-1:.", "games:x", "lesson:chess:0", "forget:1"] {
        assert_eq!(Control::parse(id), None, "{id}");
    }
}
