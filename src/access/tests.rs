//! Tests of the rules of access, and the sample servers that other modules' tests use.

use std::sync::Arc;

use fastrand::Rng;

use super::*;
use crate::domain::Obstacle;
use crate::domain::Permission::*;
use crate::table::tests::VENUE;

pub const BOT: UserId = UserId(999);
pub const EVERYONE: RoleId = RoleId(VENUE.guild.0);
pub const MODERATOR: RoleId = RoleId(70);
const MEMBER: RoleId = RoleId(71);
const QUARANTINE: RoleId = RoleId(72);
const VIEW: Permissions = Permissions::of(&[ViewChannel]);
const USUAL: Permissions =
    Permissions::of(&[ViewChannel, SendMessages, AttachFiles, CreatePublicThreads, SendMessagesInThreads]);
pub const ALLOW_VIEW: Overwrite = Overwrite { allow: VIEW, deny: Permissions::NONE };
pub const DENY_VIEW: Overwrite = Overwrite { allow: Permissions::NONE, deny: VIEW };

fn role(permissions: Permissions) -> Role {
    Role { permissions, is_for_bot: false }
}

pub fn text_channel(roles: impl IntoIterator<Item = (RoleId, Overwrite)>) -> Channel {
    Channel { kind: ChannelKind::Text, roles: roles.into_iter().collect(), ..Channel::default() }
}

/// A server in which everyone can use these channels, and [`MODERATOR`] has Manage Messages.
pub fn open_server(channels: impl IntoIterator<Item = u64>) -> Server {
    let roles = [(EVERYONE, role(USUAL)), (MODERATOR, role(Permissions::of(&[ManageMessages])))].into();
    Server {
        guild: VENUE.guild,
        roster: Roster { roles, owner: None, bot: Some(member(BOT.0, [])) },
        channels: channels.into_iter().map(|id| (ChannelId(id), text_channel([]))).collect(),
    }
}

pub fn member(id: u64, roles: impl IntoIterator<Item = RoleId>) -> Member {
    Member { id: UserId(id), roles: roles.into_iter().collect() }
}

fn channel(id: u64) -> Venue {
    Venue::channel(VENUE.guild, ChannelId(id))
}

fn thread(id: u64, parent: u64, private: bool) -> Venue {
    Venue { parent: Some(ChannelId(parent)), private, ..channel(id) }
}

/// Only members can view its channels 1 and 2, and nobody in quarantine. Everyone can view channel 3.
fn gated_server() -> Server {
    let mut server = open_server([]);
    server.roster.roles.extend([
        (EVERYONE, role(USUAL & !VIEW)),
        (MEMBER, role(VIEW)),
        (QUARANTINE, role(Permissions::NONE)),
    ]);
    server.channels.extend([1, 2].map(|id| (ChannelId(id), text_channel([(QUARANTINE, DENY_VIEW)]))));
    server.channels.insert(ChannelId(3), text_channel([(EVERYONE, ALLOW_VIEW)]));
    server
}

/// Four roles and four channels, with random grants and overwrites. Member 1 may be named in them.
pub fn random_server(rng: &mut Rng) -> Server {
    let ids = [EVERYONE, RoleId(1), RoleId(2), RoleId(3), RoleId(4)];
    let mut server = open_server([]);
    server.roster.roles = ids.map(|id| (id, role(if rng.bool() { VIEW } else { Permissions::NONE }))).into();
    for id in 1..=4 {
        let mut overwrite = || rng.choice([Some(ALLOW_VIEW), Some(DENY_VIEW), None, None, None]).flatten();
        let mut channel = text_channel(ids.into_iter().filter_map(|role| Some((role, overwrite()?))));
        channel.members.extend(overwrite().map(|overwrite| (UserId(1), overwrite)));
        server.channels.insert(ChannelId(id), channel);
    }
    server
}

#[test]
fn overwrites_apply_in_discords_order() {
    let mut server = gated_server();
    let mut room = text_channel([(EVERYONE, DENY_VIEW), (MEMBER, ALLOW_VIEW), (QUARANTINE, DENY_VIEW)]);
    room.members.extend([(UserId(5), DENY_VIEW), (UserId(6), ALLOW_VIEW), (UserId(7), DENY_VIEW)]);
    server.channels.insert(ChannelId(9), room);
    server.roster.roles.insert(RoleId(73), role(Permissions::of(&[Administrator])));
    server.roster.owner = Some(UserId(7));
    for (member, can_view) in [
        (member(1, []), false),
        (member(2, [MEMBER]), true),
        (member(3, [MEMBER, QUARANTINE]), true),
        (member(4, [QUARANTINE, RoleId(73)]), true),
        (member(5, [MEMBER]), false),
        (member(6, [QUARANTINE]), true),
        (member(7, []), true),
    ] {
        assert_eq!(server.can_view(&member, ChannelId(9)), can_view, "{member:?}");
    }
}

#[test]
fn a_gate_or_a_quarantine_role_hides_nothing_from_the_other_members() {
    let server = Arc::new(gated_server());
    let sees = |member: Member| Scope::of_member(Arc::clone(&server), member, channel(3)).sees(channel(1), [UserId(9)]);
    assert!(sees(member(1, [MEMBER])) && sees(member(9, [])));
    assert!(!sees(member(1, [])) && !sees(member(1, [MEMBER, QUARANTINE])));
    let is_named_in = |id| Scope::of_channel(Arc::clone(&server), channel(id)).sees(thread(50, 1, false), [UserId(9)]);
    assert!(is_named_in(2) && !is_named_in(3));
}

#[test]
fn a_private_thread_is_open_to_its_players_and_from_itself() {
    let server = Arc::new(open_server([1]));
    let secret = thread(50, 1, true);
    let sees = |id, from| Scope::of_member(Arc::clone(&server), member(id, []), from).sees(secret, [UserId(9)]);
    assert!(sees(9, channel(1)) && sees(1, secret));
    assert!(!sees(1, channel(1)) && !sees(1, thread(51, 1, false)));
    assert!(!sees(9, Venue::channel(GuildId(7), ChannelId(1))));
}

#[test]
fn a_deleted_channel_keeps_its_last_audience() {
    let mut opened = gated_server();
    opened.roster.roles.insert(EVERYONE, role(USUAL));
    opened.channels.remove(&ChannelId(1));
    let while_running = [Change::ChannelDeleted(ChannelId(1)), Change::Role(EVERYONE, role(USUAL))];
    for changes in [&while_running[..], &[Change::Snapshot(opened.roster, opened.channels)]] {
        let mut server = gated_server();
        for change in changes {
            server.apply(change);
        }
        assert!(server.can_view(&member(1, [MEMBER]), ChannelId(1)) && server.can_view(&member(1, []), ChannelId(2)));
        assert!(!server.can_view(&member(1, []), ChannelId(1)));
        assert_eq!(server.check(Purpose::Posting, ChannelId(1)), Err(Obstacle::Gone));
    }
}

#[test]
fn trying_pairs_of_roles_gives_the_same_answer_as_trying_every_member() {
    let mut answers = [0; 2];
    for seed in 0..600 {
        let mut server = random_server(&mut Rng::with_seed(seed));
        if seed % 3 == 0 {
            server.apply(&Change::ChannelDeleted(ChannelId(1 + seed % 2)));
            server.apply(&Change::Role(RoleId(1), role(VIEW)));
        }
        let with_roles = |set: u64| (1..=4).filter(move |role| set >> (role - 1) & 1 == 1).map(RoleId);
        let mut everybody = (0..32).map(|set| member(1 + set / 16, with_roles(set)));
        let expected =
            everybody.all(|member| !server.can_view(&member, ChannelId(1)) || server.can_view(&member, ChannelId(2)));
        assert_eq!(server.all_readers_can_view(ChannelId(1), ChannelId(2)), expected, "{server:?}");
        answers[usize::from(expected)] += 1;
    }
    assert!(answers.iter().all(|&count| count > 50), "{answers:?}");
}

#[test]
fn bots_are_not_counted_as_readers() {
    let mut server = gated_server();
    server.roster.roles.insert(RoleId(80), Role { permissions: Permissions::NONE, is_for_bot: true });
    let news = server.channels.get_mut(&ChannelId(2)).unwrap();
    news.roles.insert(RoleId(80), ALLOW_VIEW);
    news.members.insert(BOT, ALLOW_VIEW);
    assert!(server.all_readers_can_view(ChannelId(2), ChannelId(1)));
}

#[test]
fn a_moderator_of_one_channel_rules_only_there() {
    let mut server = open_server([2]);
    let manage = Overwrite { allow: Permissions::of(&[ManageMessages]), deny: Permissions::NONE };
    server.channels.insert(ChannelId(1), text_channel([(MEMBER, manage)]));
    let reaches = [Reach::Venue(thread(50, 1, false)), Reach::Venue(channel(2)), Reach::Server];
    let rules = |roles: &[RoleId]| {
        reaches.map(|reach| server.may_rule(&member(1, roles.iter().copied()), Some(RoleId(77)), reach))
    };
    assert_eq!(rules(&[MEMBER]), [true, false, false]);
    assert_eq!([rules(&[MODERATOR]), rules(&[RoleId(77)]), rules(&[])], [[true; 3], [true; 3], [false; 3]]);
}

#[test]
fn a_game_moves_only_where_it_gains_no_reader_and_keeps_its_players() {
    let server = gated_server();
    let moves = |from, to, player: Member| server.may_move(from, ChannelId(to), [player].iter());
    assert!(moves(channel(3), 1, member(1, [MEMBER])) && moves(thread(50, 2, false), 1, member(1, [MEMBER])));
    assert!(!moves(channel(3), 1, member(1, [])) && !moves(channel(1), 3, member(1, [MEMBER])));
    assert!(!moves(thread(50, 1, true), 1, member(1, [MEMBER])));
}

#[test]
fn only_a_permission_that_the_bot_gains_opens_a_channel() {
    let open = open_server([1, 2]);
    let mut closed = open.clone();
    let mute = Overwrite { allow: Permissions::NONE, deny: Permissions::of(&[SendMessages]) };
    closed.apply(&Change::Channel(ChannelId(1), text_channel([(EVERYONE, mute)])));
    closed.apply(&Change::Channel(ChannelId(3), text_channel([])));
    assert_eq!(closed.check(Purpose::Posting, ChannelId(1)), Err(Obstacle::Missing(vec![SendMessages])));
    assert_eq!(closed.check(Purpose::Threads, ChannelId(1)), Ok(()));
    assert_eq!((closed.opened_to_bot_since(&open), open.opened_to_bot_since(&closed)), (vec![], vec![ChannelId(1)]));
}
