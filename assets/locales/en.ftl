### Every word that players read. Each language has the same messages, with the same arguments.
### The start of a message's name says which of Discord's length limits it must keep.

## Names

variant-quoridor = Quoridor
variant-quoridor4 = Quoridor for four
variant-gipf-battle = GIPF Battle
variant-gipf-basic = GIPF Basic
variant-gipf-standard = GIPF Standard
variant-gipf-tournament = GIPF Tournament
colour-blue = Blue
colour-orange = Orange
colour-green = Green
colour-red = Red
colour-white = White
colour-black = Black
goal-up = the top row
goal-down = the bottom row
goal-left = the left column
goal-right = the right column
player-computer = Computer (level { $level })
player-nobody = Former player
language-en = English
language-fa = Persian ({"\u2067"}فارسی{"\u2069"})
list-empty = none
list-more = { $before }, { $next }
list-last = { $before } and { $next }
span-days = { $count } { $count ->
        [one] day
       *[other] days
    }
span-hours = { $count } { $count ->
        [one] hour
       *[other] hours
    }
span-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
span-seconds = { $count } { $count ->
        [one] second
       *[other] seconds
    }
count-turns = { $count } { $count ->
        [one] turn
       *[other] turns
    }
count-games = { $count } { $count ->
        [one] game
       *[other] games
    }
clock-none = No clock
clock-per-turn = { $span } a turn
clock-bank = { $start } in all, plus { $increment } a turn
span-none = no time
rated = rated
unrated = unrated
unrated-too-short = unrated, as it ended before two players had two turns
unrated-too-many = unrated, after { $limit } rated games together in a day
rating-settled = { $points }
rating-provisional = { $points } (provisional)
rating-rose = rating { $rating } (+{ $points })
rating-fell = rating { $rating } (−{ $points })
game-id = game { $id }
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-create-threads = Create Public Threads
permission-connect = Connect
permission-administrator = Administrator
permission-manage-server = Manage Server
permission-manage-messages = Manage Messages

## Challenges

challenge-named = **{ $host }** challenges { $guests } to **{ $variant }**.
challenge-open = **{ $host }** wants to play **{ $variant }**. Anyone may accept.
challenge-rematch = **{ $host }** asks { $guests } for a rematch at **{ $variant }**.
challenge-battle-note = Pieces slide and eject each other. This is not the published GIPF.
challenge-swap-note = 🔁 After White's first turn, the second player may swap sides and take over White.
challenge-imported = It goes on from an imported game, after turn { $turns }.
challenge-lapses = This challenge lapses { $when }.
challenge-ratings = Ratings: { $ratings }
challenge-accepted = **{ $variant }**: { $players }. The game is on.
challenge-cancelled = The challenge to { $variant } was cancelled.
challenge-cancelled-by = **{ $player }** cancelled the challenge to { $variant }.
challenge-declined = The challenge to { $variant } was declined.
challenge-declined-by = **{ $player }** declined the challenge to { $variant }.
challenge-lapsed = Nobody took up the challenge to { $variant } in time, so this channel is free again.
chair-open = ⬜ Open seat
chair-invited = ⏳ { $player }
chair-taken = ✅ { $player }
starts-by-lot = first player chosen at random
starts-player = { $player } starts
starts-taker = whoever accepts starts
busy-playing = { $players } are playing { $variant } here.
busy-waiting = { $players } has a challenge to { $variant } waiting here.
thread-name = { $variant }: { $players }
opened-here = Your challenge is being posted in this channel.
opened-game = The game is on. Good luck!
opened-in-thread = Your game has its own thread: { $thread }
opened-thread-later = Discord is slow to start your game's thread. I'll keep trying, and post the challenge there.
opened-rematch = The rematch is in { $channel }.
play-learn = Tap a game for its rules, or choose an idea below to play better.
play-whom = {"**"}{ $variant }**: against whom?
play-level = computer level { $level }
play-usual-clock = This server's usual clock
play-in-servers = To challenge a person, press Play in a server.
play-match = Play them, or post a challenge of your own?
opened-joined = The game is on, in { $channel }.
opened-seated = You have a seat in { $channel }. The game starts when all are taken.

## Boards

board-your-turn = { $player }, your turn.
board-to-move = **{ $player }** to move.
board-own-turn = {"**"}Your turn.**
board-own-turn-against = {"**"}Your turn** against { $players }
board-waiting = { $count } waiting
board-played = ✅ { $turn } played
board-turn-taken = That turn was already played
board-undone = ↩️ Taken back to this position.
board-earlier = Before that: { $turns }
board-bank = ⏳ { $left }
board-away = 🏖️ on vacation until { $time }
old-start = The game began, with { $player } to move.
old-turn = Turn { $number }: { $player } played { $turn }
old-turns = Turns { $first } to { $last }: { $turns }
old-undone = ↩️ The game was taken back to turn { $number }.
old-swapped = 🔁 { $player } took over White.
board-seat = { $mark } **{ $player }** · { $about }
board-turn-number = turn { $number }
board-countdown =
    ⚠️ Turns until the count: { $turns }
    Whoever then owns more pieces wins.
board-starving =
    ⚠️ { $colour } is down to one reserve.
    Starting a turn with no reserve, and no GIPF piece on the board, loses.
board-starved =
    ⚠️ { $colour } is about to lose.
    They have no reserve and no GIPF piece on the board, and must not start a turn like that.
board-swap-ahead = 🔁 Black may then take over White.
board-swap-now = 🔁 Move, or **Swap** to take White.
board-swapped = { $player } swapped after { $turn }.
board-forced = Forced, so played for you: { $turn }
board-how-pawn = Move your pawn, or place a wall.
board-how-push = Pick a way to push a new piece in.
board-how-enter = Pick where your new piece enters.
turn-played = { $player } played { $turn }.
turn-removed = { $player } played { $turn }, and { $pieces } came off.
turn-pieces-of = { $count } of { $player }'s pieces
turn-pieces-returned = { $count } of { $player }'s pieces (back to the reserve)
turn-shortened = { $start } … { $end }
turn-left = { $player } left the game.
deadline = ⏱️ Due { $when }
deadline-overdue = ⌛ Overdue. Ends { $when }
deadline-paused = ⏸️ Paused. Due { $when }
deadline-held = ⏸️ Tournament paused. You may move.
deadline-away = 🏖️ On vacation. Due { $when }
board-paused-until = ⏸️ Clocks are paused until { $time }.
holds-left = left the game
holds-walls = { $count } { $count ->
        [one] wall
       *[other] walls
    }
holds-goal = goal: { $goal }
holds-reserve = { $count } in reserve
holds-gipf-pieces = { $count } GIPF on the board
holds-gipf-reserve = reserve: { $ordinary } ordinary and { $gipf } GIPF
holds-lost = { $count } lost
holds-prizes = { $count } { $count ->
        [one] prize
       *[other] prizes
    }
holds-in-all = { $count } pieces in all
describe-pawn = { $colour } pawn on { $square } ({ $holds }).
describe-walls = Walls on the board: { $walls }.
describe-singles = { $colour } pieces: { $singles } ({ $holds }).
describe-both-kinds = { $colour } pieces: { $singles }; GIPF pieces: { $gipf } ({ $holds }).
describe-marked = Last played: { $turns }.
describe-to-move = { $colour } to move.
describe-pawn-moves = The pawn to move can go to: { $squares }.
describe-full-lines = Pushes closed by a full line: { $pushes }.

## The end

result-win = 🏆 **{ $player } wins!**
result-draw = 🤝 **The game is a draw.**
result-none = **The game ends with no result.**
end-reached-goal = { $winner } reached the far side.
end-others-left = Everyone else left.
end-empty-reserve = { $loser } has no piece left to enter.
end-last-gipf-piece = { $loser } has no GIPF piece left on the board.
end-wiped-out = { $loser } has no piece left on the board.
end-starved = { $loser } has no reserve, and no GIPF piece on the board.
end-stuck = { $loser } has no reserve, and no piece that can move.
end-no-ejections = Forty turns passed with no ejection, so the pieces were counted.
end-no-thread = Its thread could not be started.
end-fair-play = It came too close to a game that is being played against a person, so the computer stopped.
end-battle-limit = Three hundred turns were played, so the pieces were counted.
end-resigned = { $player } resigned.
end-forfeited = A referee ruled that { $player } forfeits.
end-withdrew = { $player } is no longer in the competition.
end-annulled = A referee annulled it.
end-ruled = A referee set this result.
end-unpaired = A correction to the tournament took away this pairing.
end-left-server = { $player } has left the server.
end-out-of-time = { $player } ran out of time.
end-called-off = { $player } called it off in the first round.
end-never-moved = { $player } ran out of time before both players had moved.
end-draw-agreed = The players agreed to it.
end-turn-limit = It reached the limit of { $turns } turns.
end-race-skipped = The race was decided, and the players agreed to skip to its result.
end-moderator = A referee called it off.
end-abandoned = Nobody had moved for more than five weeks.
end-channel-deleted = Its channel was deleted.
end-only-computers = No person was left in it.

## Notices and offers

notice-reminder = ⏰ { $player }, your time for this turn runs out { $when }.
notice-overdue = ⌛ { $player } is out of time, but may still move until someone claims. { $waiting }: claim, or give more time. If nobody acts, I claim for you { $when }.
notice-was-overdue = ⌛ { $player }'s time had run out here.
notice-unopened = One of you has not moved yet, so a claim calls the game off with no result.
notice-needs-claim = ⌛ { $player } is out of time, but may still move until someone claims. { $waiting }: nobody has moved, so you must claim to win. If nobody acts, the game ends { $when }, and neither of you scores.
notice-timed-out = ⌛ { $player } ran out of time, and has left the game.
notice-idle = 💤 { $player }, this game has waited 30 days for your move. Without one, it closes { $when }.
notice-time-given = ⏱️ { $giver } gave { $player } more time: { $span }.
notice-clock-restarted = ⏱️ { $giver } restarted the clock of { $player }.
notice-restored = ♻️ { $players }: my host had to restore a backup. Any later turns of this game, and any result above, are lost, and I'm sorry. The game goes on from the next board, and this turn's clock starts afresh.
notice-no-thread = I couldn't start a thread for a game of { $variant }, so it is called off. Please challenge again.
notice-declined = { $host }, your challenge to { $variant } was declined.
notice-seat-declined = { $host }, someone declined your challenge to { $variant }, so their seat is open to anyone.
offer-draw = 🤝 **{ $player }** offers a draw.
offer-undo = ↩️ **{ $player }** asks to take back their last turn.
offer-pause = ⏸️ **{ $player }** asks to pause the clocks for { $span }.
offer-resume = ▶️ **{ $player }** asks to end the pause now.
offer-race = 🏁 No walls are left, and with best play { $winner } wins the race. **{ $player }** offers to skip to that result.
offer-awaits = { $players }, do you agree? The offer lapses with the next move.
offer-awaits-draw = { $players }, do you agree? Making your move declines it.
offer-awaits-pause = { $players }, do you agree?
offer-lapsed = It has lapsed.
offer-accepted = It was accepted.
offer-declined = It was declined.
offer-withdrawn = It was withdrawn.
declined-draw = { $asker }, { $player } declined the draw.
declined-undo = { $asker }, { $player } declined the undo.
declined-pause = { $asker }, { $player } declined the pause.
declined-resume = { $asker }, { $player } wants the pause to go on.
declined-race = { $asker }, { $player } wants to play the race out.

## Building a turn

builder-incomplete = That is not a whole turn yet, so nothing was played.
builder-so-far = So far: { $turn }
builder-preview = Your move: { $turn }
builder-hint = 💡 The computer would play { $turn }.
builder-wins = This wins the game.
builder-path-stays = { $side }'s path stays at { $after }.
builder-path-grows = { $side }'s path: { $before } → **{ $after }** steps.
builder-removed = This takes { $pieces } off the board.
ask-pause = For how long should the clocks stop? The others must agree.
builder-loses = ⚠️ This loses the game.
ask-confirm = Nothing is played until you confirm.
ask-pawn-or-wall = **Move your pawn to a green dot, or place a wall.**
ask-files-covered =
    {"**"}Which two columns should the wall cover?**
    Green marks show where its middle can go.
ask-files-between =
    {"**"}Between which two columns?**
    Green marks show where the wall's middle can go.
ask-ranks-covered =
    {"**"}Which two rows should the wall cover?**
    Green marks show where its middle can go.
ask-ranks-between =
    {"**"}Between which two rows?**
    Green marks show where the wall's middle can go.
ask-direction = **In which direction will you push a new piece in?**
ask-dot =
    {"**"}From which green dot?**
    The arrow shows where the piece goes in.
ask-dot-and-kind =
    {"**"}From which green dot?**
    A GIPF piece costs two from your reserve. After your first ordinary piece, you can enter no more of them.
ask-row =
    {"**"}Which row will you remove?**
    Each is named by its ends. A crossed piece goes either way.
ask-row-or-keep =
    {"**"}Your row holds only GIPF pieces, so it may stay.**
    Keep it, or pick it to remove some.
ask-own-gipf =
    {"**"}Take your own GIPF piece on { $spot } off?**
    It would return to your reserve as two ordinary pieces. Most players leave it.
ask-their-gipf =
    {"**"}Capture the opposing GIPF piece on { $spot }?**
    Most players take it.
ask-enter =
    {"**"}Where does your next piece enter?**
    Pick a green point in your front row.
ask-piece = {"**"}Pick a green piece to slide.**
ask-slide =
    {"**"}Where does { $from } slide to?**
    A red point ejects the crossed pieces.
ask-prize-row =
    {"**"}You hold a prize, which goes on any empty point as your GIPF piece.**
    In which row?
ask-prize = **On which point does the prize go?**
due-pawn = Your pawn is on { $square }, and can go to { $moves }.
due-pawn-or-wall = Your pawn is on { $square }, and can go to { $moves }. Or you can place a wall, such as { $example }.
due-push = Push a piece in from a dot, such as { $example }.
due-removal = A row is due to be removed, such as { $example }.
due-enter = Enter a piece on your front row, such as { $example }.
due-slide = Slide a piece, such as { $example }.
due-prize = Place your prize on an empty point, such as { $example }.

## Short answers

done-played = You played { $turn }.
done-next-game = ➡️ Your next game is in { $channel }. Games waiting on you: { $count }.
done-cannot-post = I can't post here until a moderator gives me { $permissions }. The game is saved, and its clock is stopped until then.
done-was-refused = Discord refused my last message here, so I'm trying again. If no board comes, ask a moderator to check my access to this channel. The game is saved, and its clock is stopped until then.
done-reposted = Here it comes again.
done-resigned = You resigned.
done-swapped = You now play White.
done-ended = It has been called off.
done-offered = Your offer is on its way. To withdraw it, press { $button } under it.
done-agreed = Agreed.
done-claimed = They have left the server, so they are out of the game.
done-time-given = You gave them more time.
done-nothing = Nothing was changed.
done-forgotten = Done. Your id, name, settings, ratings and puzzle results are deleted.
done-exported = The record of game { $id }.
done-downloaded = Games in these files: { $count }.
done-downloaded-newest = Not all games fit one upload, so these files have the newest { $count }. Choose a player or a variant in `/history` to reach older ones.
done-shared-by = Shared by { $player }
shared-in-part = Only what everyone in this channel may see is listed.
done-ruled = Done. It is in the log, and I am announcing it.
done-awaits-consent = It takes effect once these players have agreed: { $players }.
done-consent-refused = You did not agree, so nothing changes.
done-card-follows = The tournament's card will appear here in a moment.
done-joined = You have joined **{ $name }**. I'll ping you when your games begin.
done-joined-late = You have joined **{ $name }**, and play from its next round. The rounds before it give no points.
done-skipping = You sit out round { $round } of **{ $name }**, for no points, and are paired again after it. A game that you are playing now goes on.
done-not-skipping = You will play in round { $round } of **{ $name }**.
done-edited = Changed. It now stands like this:
done-edited-nothing = You named nothing to change. It stands like this:
done-new-clock = Games that have been opened keep their clock.
done-paused = {"**"}{ $name }** is paused. Its clocks stand, and it neither starts nor pairs, until `/director resume`.
done-resumed = {"**"}{ $name }** goes on. Any game that lost its thread gets a new one, with its moves.
done-left = You have left **{ $name }**.
done-started = {"**"}{ $name }** has started. Its games are opening in their threads.
done-rounds-cut = Its players allow only this many rounds: { $rounds }.
done-withdrawn = Withdrawn from **{ $name }**. Any games that were still open there are lost.
confirm-resign = Resign this game of { $variant }? This can't be taken back.
confirm-cancel-tournament = Cancel this tournament? It will have no winner. This can't be taken back.
confirm-cancel-cost = Players who lose their entry: { $players }. Running games that end with no result: { $games }.
confirm-series-ends = It will not repeat either.
confirm-withdraw = Withdraw from this tournament?
confirm-withdraw-other = Withdraw **{ $player }** from this tournament?
confirm-entry-lost = It has not started, so only the entry is lost.
confirm-games-lost = That ends any chance of winning it. Running games that will be lost: { $count }.
confirm-rated-games-lost = That ends any chance of winning it. Running games that will be lost, rated once both have moved twice: { $count }.
confirm-other-events = Other tournaments that they will be withdrawn from: { $count }.
confirm-off-ladders = They lose their place and their running games on these ladders: { $ladders }.
confirm-ladder-follows = The { $ladders } ladder follows, unless the game ended more than 30 days ago.
confirm-admit = Take **{ $player }** back into this tournament? Games that will go on from where they stood: { $count }.
confirm-resume = Resume this tournament?
confirm-new-audience = It can't go on in its own channel, so it moves to { $channel }, which has other readers. They will see its players and games, and a player who can't see that channel will lose on time.
confirm-damaged = Games that I can't read, and that will be played again from the start: { $count }. To keep their moves, wait for my host to repair them.
confirm-leave-ladder = Leave the { $variant } ladder, and give up place { $place }? If you join again, you start at the bottom.
confirm-call-off = Call off game { $id }? It gets no result.
confirm-win = Make this game a win for **{ $winner }** against **{ $loser }**? Ratings and standings follow.
confirm-draw = Make this game a draw? Ratings and standings follow.
confirm-replay = Annul this game, and have it played again from the start?
confirm-unpaired = This game rests on the old result, and will be called off: { $game }
confirm-rounds-stand = Later rounds were paired from the old result. Their pairings and results stand.
confirm-reopens = The tournament has ended. It will run again, with no winner until then.
confirm-new-ending = The tournament has ended, and its result will change to this: { $result }
confirm-needs-consent = You play in this tournament, so I will first ask those who lose by this: { $players }.
confirm-forfeit = Make **{ $player }** forfeit game { $id }?
confirm-annul = Annul game { $id }? It gets no result, and its rating points go back.
confirm-ban = Ban **{ $player }** from this server's challenges, tournaments, ladders and leaderboard? Finished tournaments stand, unless you also use `/tournament withdraw` on them.
confirm-ruling = Your name and any reason will be posted, and kept in the log.
confirm-forget =
    {"**"}Forget you, in every server that I am in?**
    You resign your running games. Your id, name, settings, ratings and puzzle results are deleted, and your opponents keep their games against "Former player". Messages that are already in channels stay. This can't be taken back.
error-store = I can't reach my database just now, so that may not have gone through. Please try again in a moment. Your games are safe.
error-internal = Something went wrong on my side. Your games are safe. Please try again.
error-unreadable = I couldn't read what Discord sent me for that, so nothing was done. Please try again, and tell this bot's host if it keeps happening.

## Refusals

refuse-no-game = There is no game in this channel. Start one with `/play`, or find yours with `/games`.
refuse-no-game-of = There is no game in this channel. Start one with { $command }, or find yours with `/games`.
refuse-no-such-game = I have no such game that you can see from here. Boards and `/history` show each game's six-character id.
refuse-other-game = The game in this channel is played with { $command }.
refuse-not-started = The game has not started: its challenge is still waiting for players.
refuse-not-finished = That game is still going on. Try again when it is over.
refuse-game-over = That game is over.
refuse-outdated = The game has moved on since then, so nothing was changed. Use the newest board.
refuse-unknown-control = I don't know that command or button. Reload Discord and try again, or see `/help`.
refuse-channel-busy = { $who } A channel holds one game at a time, so try another channel or a thread.
refuse-challenge-over = That challenge or game is no longer open here. `/games` lists yours.
refuse-self-challenge = You can't challenge yourself. Choose someone else, or challenge anyone.
refuse-named-twice = { $player } is named twice, and nobody takes two seats.
refuse-other-bot = { $player } is a bot and can't play. Challenge a person, or me.
refuse-too-many-opponents = A game for two has one opponent. Choose four players, or name only one.
refuse-already-seated = You already have a seat in this game. The others are for other people.
refuse-not-invited = No seat in this challenge is yours. You can start a game of your own in a thread or another channel.
refuse-no-open-seat = No seat is open. The computer can take one that somebody declines.
refuse-host-declines = This is your own challenge. Press { $button } to withdraw it.
refuse-not-host = Only { $player }, who made this challenge, can do that.
refuse-no-rematch = One of that game's players is gone. Start a new challenge instead.
refuse-not-playing = You are not playing in this game. `/help` shows how to start your own.
refuse-has-left = You have left this game.
refuse-not-your-turn = It's not your turn: { $player } is to move.
refuse-leaving-is-no-move = Leaving is not a move. Use `/quoridor resign`.
refuse-cannot-call-off = Players can call a game off only in its first round, and after that only a referee who is not playing can. A player can resign, or offer `/game draw`.
refuse-span-unreadable = I can't read that as a length of time. Write it like `90m`, `12h` or `2 days`.
refuse-span-range = The time must be between 10 seconds and 30 days.
refuse-date-unreadable = I can't read that as a date. Write it like `2027-01-15 18:00`, `15 Jan 18:00`, `tomorrow 18:00` or `3d`.
refuse-date-ambiguous = That could be { $one } or { $other }. Write the month's name, and the time like `18:00`.
refuse-date-past = I read that as { $time }, which has passed.
refuse-date-too-far = I read that as { $time }, which is more than a year away.
refuse-unknown-zone = I know no such time zone. Type a large city's name, such as `Tehran` or `Berlin`, and pick it from the list.
refuse-no-clock = No clock is running in this game.
refuse-own-clock = It's your own turn. Only a player who is waiting can do that.
refuse-not-overdue = That player still has time.
refuse-time-already-given = With four players, time can be given only once a turn.
refuse-bank-full = They have { $limit } or more already, so no time was added.
refuse-not-paused = This game is not paused. A vacation ends with `/vacation off`.
refuse-offer-lapsed = That offer is no longer open.
refuse-already-agreed = You have already agreed. It's waiting for the others.
refuse-nothing-to-undo = You have no turn to take back.
refuse-undo-past-leaving = A player has left since your last turn, and undo can't reach back past that.
refuse-computer-plays-on = The computer takes no draws. Play on, use `/game undo`, or resign.
refuse-no-race = This game is not a decided race.
refuse-no-such-tournament = I have no such tournament that you can see from here. Each card shows its id, and `/lobby` lists those that are on.
refuse-tournament-started = That tournament has started, and takes no more entries. A player can leave it with `/tournament withdraw`.
refuse-tournament-over = That tournament is over.
refuse-tournament-paused = That tournament is paused. `/director resume` lets it go on.
refuse-tournament-full = That tournament is full: it takes { $limit } players.
refuse-too-many-tournaments = This server has { $limit } tournaments open or running, which is the limit.
refuse-already-entered = That player is in the tournament already.
refuse-not-entered = That player is not in the tournament.
refuse-has-withdrawn = You have withdrawn from that tournament. Its organiser can take you back with `/director add`.
refuse-no-round-to-skip = That tournament has no further round to skip.
refuse-too-few-to-skip = Without you, too few would be left to play the next round.
refuse-start-has-passed = That tournament has started, so `starts` can't change. `/director pause` holds it for as long as you like.
refuse-entrant-changes-rounds = You play in it, and its length can decide who wins. Ask a referee who doesn't.
refuse-rounds-range = Nothing was changed. With these players and pairings, `rounds` can be from { $least } to { $most }.
refuse-cap-range = For this tournament, `max-players` can be from { $least } to { $most }.
refuse-too-few-entrants = A tournament needs at least two players. They join on its card.
refuse-rounds-need-swiss = Only a Swiss takes `rounds`, from 1 to { $limit }.
refuse-not-for-four = Tournaments and ladders are for games of two players.
refuse-tournament-needs-clock = A tournament needs a clock, so that no game can hold it up.
refuse-tournament-needs-threads = Its games need threads. Create it in a text channel, or set a games `channel` with `/settings server`.
refuse-other-readers = Its games need threads, which I can't make here. They can't go to the games channel either, because a player can't see it, or some of its readers can't see this channel. Hold the tournament in a text channel, or give both channels the same readers.
refuse-no-place = The tournament's games could not get their threads. { $why }
refuse-guest-cannot-see = { $player } can't see this channel, so they would never get the challenge. Try a channel that you both can see.
refuse-not-organiser = Only its organiser or a referee can do that.
refuse-tournament-game = Players can't pause or call off a tournament's game. Ask a referee, or use `/vacation`.
refuse-ladder-full = That ladder is full: it takes { $limit } members.
refuse-ladder-damaged = I can't read that ladder. My host has to repair it.
refuse-ladder-game = A ladder game can't be called off. You can resign it, or ask a referee.
refuse-ladder-games-running = Finish or resign your games on this ladder first. `/games` lists them.
refuse-too-many-ladder-games = You are the challenger in { $limit } games already. Finish one first.
refuse-out-of-reach = { $player } is not within your reach on the ladder now.
refuse-already-duelling = You are playing { $player } already.
refuse-pair-rests = You can play { $player } again { $when }.
refuse-challenger-away = You are on vacation. End it to challenge someone.
refuse-defender-away = { $player } is on vacation.
refuse-defender-busy = { $player } is defending in as many games as the ladder allows.
refuse-defender-gone = { $player } has left the server, so I have taken them off the ladder.
refuse-not-referee = That is for referees: members with **Manage Messages**, or with this server's referee role.
refuse-referee-only-here = You referee only this channel and its threads. Bans, and games elsewhere, need a referee of the whole server.
refuse-everyone-referees = That would let every member ban anyone. Choose a role that only your referees have.
refuse-own-case = Nobody referees their own case. Ask another referee.
refuse-subject-not-playing = That member is not playing in this game.
refuse-nothing-to-annul = That game has no result to annul.
refuse-result-needs-two = Only a game of two players can be given a result. For four, use `/referee forfeit` or `/referee annul`.
refuse-same-result = That game has that result already.
refuse-nothing-to-replay = That game can't be played again: its channel or a player is gone, or its tournament has gone on without it. You can still set its result.
refuse-replay-needs = { $player } has withdrawn. Take them back with `/director add` first.
refuse-bans-rival = You both entered a tournament that is running, and a ban would take them out of it. Ask a referee who doesn't play in it, or wait for its end.
refuse-consent-not-asked = This doesn't wait for your answer.
refuse-not-a-member = Only a person who is a member of this server can play.
refuse-left-server = That game is in a server that you and I no longer share.
refuse-lost-channel = You can no longer see that game's channel, so you can't play it from here either. Ask a moderator.
refuse-channel-closed = That game's channel is locked or closed to me. The game waits there, with its clock stopped.
refuse-banned = A referee has banned { $player } from challenges and tournaments in this server.
refuse-already-banned = That member is banned already.
refuse-not-banned = That member is not banned.
refuse-ruling-lapsed = That ruling has been carried out already, or has lapsed. See `/referee log`.
refuse-no-thread-in = I couldn't start a thread in { $channel }, this server's games channel. Ask a moderator to check my permissions there, or try again with `thread:False`.
refuse-cannot-share = Some who can read this channel may not see that, so I can't share it here. Share it in the channel where it was played.
refuse-may-not-post = You may not post in this channel, so I can't post here for you. Try a channel where you can write.
refuse-too-many-shares = You have used this hour's shares and downloads. Try again { $when }.
refuse-still-here = Everyone in this game is still a member of the server.
refuse-increment = Write a bank with its units, as in `5m+3s` or `3d+12h`. Its increment must be at least a second, and no more than the bank.
refuse-vacation-too-long = That is more than your allowance in this server. You have { $left } left.
refuse-too-many-vacations = You have taken { $limit } vacations in this server within a year, which is the limit.
refuse-vacation-too-often = You have changed your vacation too often this hour. Try again { $when }. You can end it at any time.
refuse-not-on-vacation = You are not on vacation in this server.
refuse-try-out-gone = That try-out board has moved on, or has expired. Use its newest message, or open another with `/game try`.
refuse-nothing-to-take-back = You have tried no turn on this board yet.
refuse-plan-needs-two = Plans are only for games between two players.
refuse-plan-too-short = A plan needs a turn of your opponent's, and your reply to it. If it's your turn now, it starts with the turn that you mean to play.
refuse-plan-too-long = A plan can have { $limit } turns at most, counting both sides.
refuse-too-many-plans = You have { $limit } plans in this game, which is the limit. Remove one with `/game plan` first.
refuse-plan-off-course = Those turns don't go on from the game's present position, so nothing was saved. Open a new try-out board with `/game try`.
refuse-no-such-plan = That plan has been played or dropped already.
refuse-plan-covered = You already have a longer plan that starts just like that, and I have kept it. To stop earlier, remove it in `/game plan` and save this one again.
refuse-illegal-in-plan = Nothing was saved, because of turn { $number } of that plan.
refuse-fair-play = That is too close to a game that you are playing against a person, so the computer stays out of it. Choose another line, or try again when that game has moved on.
refuse-no-swap = Sides can be swapped only once, right after White's first turn, in a Battle that offers it.
refuse-swap-not-offered = Only Battle has the swap. Leave out `swap`, or choose `rules:battle`.
refuse-undo-past-swap = The sides were swapped after that turn, and undo can't reach back past that.
refuse-hints-need-computer = Hints are only for games in which you alone play the computer. Try `/game analyze` when this one is over.
refuse-nothing-to-review = That game has no turns to look at.
refuse-download-failed = I couldn't fetch that file from Discord. Please attach it again.
refuse-not-manager = Server settings need the **Manage Server** permission. Your own are under `/settings me`.
refuse-not-in-server = That works only in a server. Here you can play your turns, practise and solve puzzles.
refuse-theme = That theme belongs to another game. Leave out `variant`, and I will choose the right one.
refuse-bot-lacks = I need { $permissions } in this channel for that. Ask a moderator, or try another channel.
refuse-unusable-channel = Nothing was changed. { $why }
refuse-games-channel = I can't start games in this server's games channel, so please tell a moderator: { $why } Until then, `thread:False` plays here.
refuse-no-thread-here = I couldn't start a thread here. Try again with `thread:False`, or in another text channel.
refuse-not-in-thread = I'm not a member of this private thread, so I couldn't post boards in it. Mention me here to add me, then try again.
refuse-thread-closed = A moderator has closed { $thread }, so I did nothing. A game there waits, with its clock stopped, until the thread is unlocked. `/history` has finished games, with Rematch and Analyze.
refuse-too-many-challenges = You have { $limit } open challenges in this server, which is the limit. Cancel one first.
refuse-too-many-games = You have { $limit } running games in this server, which is the limit. Finish one first.
refuse-too-many-requests = That is more than 300 requests in a minute. Try again { $when }.
refuse-too-many-pings = You have sent that member many challenges and offers that they did not take up. Try again { $when }.
refuse-too-many-reviews = You have used this hour's analyses. Try again { $when }.
refuse-too-many-imports = You have used this hour's imports. Try again { $when }.
refuse-busy = I'm too busy just now, and did nothing. Please try again in a few seconds.
refuse-one-at-a-time = I'm still working on your last hint, replay or review. Ask again when it has come.

## Broken rules. Each ends the sentence of the first message.

illegal = { $word } can't be played: { $rule }.
rule-game-over = the game is over
rule-turn-over = the turn is complete before it, and you play one turn at a time
rule-unfinished = the turn breaks off before it is complete
rule-unreadable = I can't read it as a move
rule-cannot-pass = you may pass only when you have no move
rule-wall-off-board = that wall would stick out of the board. A wall is named by the lower left of the four squares around it, from a1 to h8
rule-no-walls-left = you have no walls left
rule-wall-overlaps = that wall would overlap the wall { $wall }
rule-wall-crosses = that wall would cross the wall { $wall }
rule-wall-cuts-off = that wall would cut { $player } off from { $goal }
rule-not-your-pawn = your pawn is not on that first square
rule-square-taken = a pawn is already on that square
rule-wall-unclear = a wall needs a square and a direction, such as `e5h` (horizontal) or `e5v` (vertical)
rule-wall-in-the-way = a wall is in the way
rule-edge-in-the-way = your pawn is at the edge of the board
rule-two-pawns = a third pawn stands behind that one. You can't jump two pawns, and a side-step needs a wall or the edge behind the pawn
rule-jump-straight = the square behind that pawn is free, so you may only jump straight over it
rule-no-room-to-jump = a wall or the edge is behind that pawn, so step to its side instead
rule-out-of-reach = a pawn moves one square up, down, left or right
rule-cannot-leave = only a player who is still in a four-player game can leave it
rule-not-from-a-dot = a push names one of the outer dots, and then the point that it leads to
rule-not-a-line = no line of play joins those two points
rule-line-full = that line is full, and no piece may be pushed off the board
rule-which-dot = that point is taken, so name the dot that you push from as well
rule-first-must-be-gipf = your first piece must be a GIPF piece, written with a G in front
rule-singles-only = you may enter only ordinary pieces now
rule-row-due = you must first deal with your row of four
rule-no-row = you have no row of four to remove
rule-not-a-row = those points are not one of your rows
rule-singles-stay = every ordinary piece in the row must go, so { $spots } as well
rule-which-removal = that fits more than one removal, so name the points to empty
rule-cannot-keep = only a row of nothing but GIPF pieces may stay
rule-enter-due = you must first enter a piece from your reserve
rule-slide-due = a slide is due now, written as its start and its end
rule-prize-due = you must now place your prize
rule-not-front-row = pieces enter on your own front row
rule-point-taken = a piece is in the way on { $point }
rule-not-your-piece = you have no piece on { $point }

## Importing

import-too-large = That file is larger than { $mib } MiB, which no game needs.
import-unknown-format = I don't know that file's format. It starts with { $start }. I read lists of moves, my own records, QTP, and files from Board Game Arena, Barricade, GIPF for One and webgipf.
import-malformed = That looks like a file from { $program }, but it is cut short or broken. Save it again.
import-boardspace = That is a Boardspace game (SGF), which I don't support. Write its moves as a list, such as `1. a1-b2 i1-h2`.
import-other-board = That game is not on the usual board, with nine squares a side and ten walls each.
import-moves-in-text = The line { $line } looks like moves, but is not part of the list. Make it part of the list, or delete it.
import-starts-late = The moves start at number { $number }. I need the game from its first move.
import-gap = Moves are missing or out of order at number { $number }, or just after it.
import-wall-off-board = that wall would stick out of the board
import-out-of-turn = Turn { $number }, { $word }, is by a player who is not to move.
import-starter = In this format { $colour } moves first.
import-starts-on = Player { $number } starts on { $square }, on a board of nine squares a side.
import-white-starts = White moves first, and starts on rows `a` and `b`.
import-notation = Read in the notation { $notation }.
import-assumed = ⚠️ The file does not say how it names walls. This reading assumed the notation { $notation }. It is also legal as { $others }, which the `notation` option chooses.
import-not-text = That is not a text file. Save the moves as plain text.
import-no-moves = I found no moves in that file.
import-too-long = That game is longer than the limit of { $turns } turns.
import-several-games = The moves in that file start again, and I can't tell where one game ends. Put each game under its own tags, or give me one at a time.
import-no-such-game = That file has no game with that number. Games in it: { $count }.
import-line-per-player = The line { $line } lists one player's moves, which describes a position and not the order of play. Write the turns in order, such as `1. e2 e8 2. c3h`.
import-unclosed-side-line = A side line in that file opens with a parenthesis and never closes.
import-side-lines = I read the main line, and left out the side lines in parentheses.
import-after-the-end = The game was over before { $words }, so I left that out.
import-choose = That file holds { $count } games. Which one do you want to see?
import-not-listed = Only those of the first { $count } that I can read are listed. For any other, import the file with the `game` option.
import-unclosed-comment = A comment in that file opens with a brace and never closes.
import-unknown-variant = I don't know the variant { $name }. I know { $variants }.
import-which-variant = I can't tell which variant that is, among { $variants }. Add a first line such as { $tag }.
import-illegal = In turn { $number } (round { $round }) of this { $variant } game, { $word } can't be played: { $rule }.

## Replays and analysis

replay-title = **{ $variant }**: { $players }
replay-start = The start.
replay-turn = Turn { $number } of { $total }: { $what }
replay-alt = An animation of the whole game. It ends like this: { $position }
replay-play-on = You can play on from the last position, unrated. You take the side that is to move.
review-progress = 🔍 Judging the game: { $done } of { $total } turns are done…
review-accuracy = 🔍 **Accuracy:** { $players }
review-accuracy-of = { $player } { $percent }%
review-you = you
review-was-ahead = { $ending } On the board, { $player } was ahead, with a chance of { $chance }.
review-turn = In turn { $number } of { $total }, { $player } played { $turn }.
review-chance = { $verdict } { $colour }'s chance of winning is { $after }.
review-chance-fell = { $verdict } { $colour }'s chance of winning fell from { $before } to { $after }.
verdict-best = ✅ **Best.**
verdict-good = 👍 **Good.**
verdict-inaccuracy = 🤔 **Inaccuracy.**
verdict-mistake = ❌ **Mistake.**
verdict-blunder = 💥 **Blunder.**
retry-in-review = 🔍 **Back at turn { $number }**
retry-own-game = 🧩 **From your own game**, turn { $number }
retry-task = Find a better move than { $turn }.
retry-found = ✅ **Yes, { $turn } is better!**
retry-also = The computer's own choice was { $turn }, which is about as good.
review-better-turn = 💡 **Better was { $turn }**, with a chance of { $chance }.
review-line = 🔍 **A line of play from turn { $number }**, in game { $id }
review-step = { $number } of { $total }: { $side } plays { $turn }.

## Lists

games-none = You have no running game or challenge here.
games-yours = 🟢 **Your turn**
games-theirs = ⏳ **Waiting**
games-practice = 🤖 **Practice**
games-open = Anyone
games-nothing-waits = 🎉 Nothing waits on you.
games-out-of-reach = ⛔ It's your turn in a game whose channel you can no longer see, and its clock is running. Ask a moderator.
direct-turns =
    🎲 **It's your turn in { $count } { $count ->
        [one] game
       *[other] games
    }.**
direct-reminder = ⏰ **Your time is running out.** Games waiting on you: { $count }.
direct-more = and { $count } more
games-away = on vacation
games-paused = paused
games-stopped = ⛔ its channel is closed, so its clock is stopped
games-invited = 📨 **Challenges for you**
games-challenge = challenge
history-title = **Finished games**
history-title-of = **Finished games of { $player }**
history-none = There are no finished games to show.
history-row = { $number }\. { $game }
history-won = **{ $winner }** beat { $others }
history-drawn = { $players } drew
history-no-result = { $players }, no result
history-replay = Tap a game for its replay, its review or a rematch.
leaderboard-title = **{ $variant } leaderboard**
leaderboard-none = Nobody has a rating yet. A rated game between people gives one.
leaderboard-row = #{ $rank } **{ $player }** · { $rating } · { $games }
leaderboard-newcomers = These have met fewer than three opponents:
leaderboard-own = Your rank: **{ $rank }**
lobby-title = {"**"}To join or to watch**
lobby-none = Nothing is on just now.
lobby-open = open to join, with { $count } so far
lobby-running = under way, with { $count } players
news-open = 🎲 **{ $host }** wants to play { $variant }
news-named = 📨 A challenge to { $variant }: { $players }
news-playing = 👀 { $players } are playing { $variant }
stats-title = **Results of { $player }**
stats-none = This player has finished no game in this server yet.
stats-tally = { $won } won, { $drew } drawn, { $lost } lost
stats-rating = rating { $rating }
stats-level-beaten = has beaten level { $level }
stats-puzzles = 🧩 **{ $variant } puzzles:** rating { $rating }, { $solved } of { $tried } solved
stats-weakest = weakest theme: { $theme }
stats-streak-won = Current streak: { $count } won
stats-streak-drew = Current streak: { $count } drawn
stats-streak-lost = Current streak: { $count } lost
stats-head-to-head = Against you: { $tally }
stats-plot = The plot shows the { $variant } rating after each game.
stats-alt = A plot of the rating, from { $first } to { $last }.
page-number = Page { $number }

## Settings and help

settings-on = on
settings-off = off
settings-follows = { $language }, as this server
settings-me =
    {"**"}Your settings**
    Language (`language`): { $language }
    Notifications (`pings`): { $pings }
    Turns by direct message (`dm`): { $dm }
    Preview before a turn is played (`confirm`): { $confirm }
    Boards described in text (`text-board`): { $text }
    Your side at the bottom (`flip`): { $flip }
    -# To change one, tap it below or give it as an option of `/settings me`.
settings-server =
    {"**"}This server's settings**
    Language of public messages (`language`): { $language }
    Default clock (`clock`): { $clock }
    Each game in its own thread (`threads`): { $threads }
    Default rules of `/gipf` (`gipf-rules`): { $rules }
    Old boards keep their pictures (`old-boards`): { $keep }
    Days of vacation a year (`vacation-days`): { $days }
settings-channels =
    Where games get their threads (`channel`): { $channel }
    News (`news`): { $news }
    A puzzle a day in the news (`daily-puzzle`): { $puzzle }
    Referees, besides those with Manage Messages (`referees`): { $referees }
    Time zone (`time-zone`): { $zone }
settings-how = To change one, tap it below or give it as an option of `/settings server`.
settings-puzzle-needs-news = ⚠️ The daily puzzle starts once you choose a `news` channel.
settings-puzzle-time = One puzzle is posted a day, and the next comes at 06:00 in the server's time zone.
puzzle-rating = rating { $rating }
obstacle-missing = I lack { $permissions } in { $channel }. Allow that for my role under Edit Channel > Permissions.
obstacle-wrong-kind = { $channel } is not a kind of channel in which I can do that. Use a text channel.
obstacle-moderated-tags = { $channel } requires a tag, and only moderators may use its tags. Add a tag that everyone may use.
obstacle-gone = { $channel } is deleted, or hidden from me. Choose another channel.
checkup-sound = ✅ I have checked my permissions, and all of this works.
checkup-games-channel = ❌ Games can't start in the games channel. { $why }
checkup-news = ❌ I can't post news. { $why }
checkup-this-channel = ❌ Games can't be played in this channel. { $why }
checkup-waiting-games = ❌ Games are waiting, with their clocks stopped. { $why }
checkup-news-wider = ⚠️ Some who can read the news can't see the games channel, so its games stay out of the news. Give the two channels the same readers to change that.
checkup-games-wider = ℹ️ Challenges and tournaments from { $channels } stay there, because someone with the right roles could read the games channel and not those. To move them too, let each role that sees the games channel see them.
checkup-cannot-type = ⚠️ Members can't write in the threads of { $channel }, so they have only buttons there, and no commands. Allow them **Send Messages in Threads**.
checkup-locked = ❌ A game is waiting in { $thread }, with its clock stopped. Unlock that thread, or add me to it.
checkup-role-gone = ⚠️ The referees' role has been deleted. Choose another, or clear it.
settings-referees-hint = Everyone with this role can now change results and ban members. Discord shows `/referee` and `/director` only to members with Manage Messages. To show them to this role too, open Server Settings > Integrations, choose me, then each command, and add the role.
setup-welcome =
    👋 **I host Quoridor and GIPF.**
    Play a friend at your own pace, by tapping under a picture of the board.
    -# Admins: Set up takes a minute.
setup-now = Now: { $value }
setup-language = {"**"}1 of 4.** Which language shall I speak here? Each member can still choose their own.
setup-zone = {"**"}2 of 4.** Which city keeps your time? I read the dates of tournaments in it.
setup-games = {"**"}3 of 4.** Shall all games go to one channel, each in its own thread? With none, a game stays where it was started.
setup-news = {"**"}4 of 4.** Where shall I post open challenges, results and tournaments? News pings nobody.
setup-done = {"**"}That's all.**
help =
    {"**"}Quoridor and GIPF, at your own pace**
    Press **Play**, and choose a game and an opponent. When it's your turn, I ping you with the board. Tap its buttons, check the preview, and confirm.
    `/games` has all your turns in one place, and `/settings me` can send them to you as direct messages.
help-club =
    {"**"}In a game,** More has the try-out board, plans, draw, undo, pause and resign. `/vacation` stops your clocks.
    {"**"}Afterwards:** `/history`, `/stats`, `/leaderboard`.
    {"**"}The club:** `/lobby` shows what you can join or watch, and `/ladder` whom you can challenge for their place.
help-admins = {"**"}For admins:** Set up chooses the language, the time zone and the channels. To run an event, post its card with `/tournament create`. Members press Join, and it runs itself. `/director edit` changes it, and `/referee result` corrects a game.
vacation-on = 🏖️ You are on vacation until { $time }.
vacation-uncovered = ⚠️ **It does not cover these games.** It can't stop a clock of under 12 hours or one that has run out, and it holds a tournament for 7 days at most.
vacation-due = due { $time }
vacation-due-earliest = due { $time } at the earliest
vacation-more = And { $count } more, which `/games` lists.
vacation-off = Your clocks are running. To stop them, give `/vacation` a duration.
vacation-left = Left of your { $days } days a year: **{ $left }**.
vacation-note = A vacation stops your clocks of 12 hours or more in this server. You may still move. Ending it early returns the rest.

## Thinking ahead

more-spectator = You can try moves for every side, on a board that only you see.
try-title = 🧪 **Try-out board** of game { $id }, from turn { $number }. Nothing here is played.
try-line = Tried so far: { $turns }
plans-title = {"**"}Your plans**, which nobody else sees
plans-none = You have no plan in this game. Make one on the try-out board, or type its turns into `/game plan`.
plans-saved = Your plan is saved.
plans-replaced = Your plan is saved, in place of what you had planned for that line.
plans-their-turn = Each plan starts with your opponent's turn. While the game follows it, I play your replies at once.
plans-own-turn = It's your turn, and you must still play it yourself. Each plan starts with that turn, and I play your replies after it.

## Lessons

lesson-heading = **{ $variant }** · { $page } of { $pages }
lesson-quoridor-goal =
    Be the first to bring your pawn to **any square on the far side**. Your goal is tinted in your colour and marked with your shape.
    On each turn do one thing: move your pawn, or place a wall. A pawn moves one square up, down, left or right, as the green dots show.
lesson-quoridor-walls =
    A wall is two squares long and lies in a groove. No pawn can cross it, and it stays for good. Each player has ten, or five in a game for four.
    Here Orange's wall `e3h` blocks Blue. A wall is named by the square to the lower left of its middle, then `h` for horizontal or `v` for vertical.
lesson-quoridor-path =
    Walls may not overlap or cross, and **every pawn must keep some path to its goal**.
    The green marks show where a horizontal wall still fits. `e7h` has none, because it would shut Orange in. You may make a path long, but you may not cut it.
lesson-quoridor-jump =
    When another pawn is right next to yours with no wall between, you may **jump straight over it**.
    Here Blue can jump over Orange to `e7`, which gains a step.
lesson-quoridor-side-step =
    If a wall or the edge is behind that pawn, you may **step to either side of it** instead. This is the only diagonal move.
    Here Blue can go to `d6` or `f6`.
lesson-quoridor-four =
    With four players, turns go clockwise. You can't jump two pawns, and a third pawn behind the one in front allows no side-step either.
    If you can do nothing, I pass for you. If you resign, your pawn comes off, your placed walls stay, and the rest play on.
lesson-gipf-push =
    Each turn, take a piece from your reserve and **push it in from an outer dot**, one point along a line. The arrows show the ways in.
    If you have no piece left to push in, you lose. So the game is about getting your own pieces back, and capturing theirs.
lesson-gipf-chain =
    If the first point is taken, the new piece **pushes the whole chain** one point along, whatever its colours. The ringed pieces have just moved.
    Nothing is ever pushed off the board, so a full line can't be entered.
lesson-gipf-row =
    {"**"}Four of your colour in a row** come off at once and go back to your reserve, whoever made the row.
    Every piece that extends the row without a gap goes too. Opposing ones are **captured for good**, like the crossed black piece here.
lesson-gipf-crossing =
    If two of your rows **cross**, you choose which to remove. The other is then broken, and stays. The crossed piece here is in both.
    If one push makes rows for both players, the pusher removes first. The other deals with theirs, if it still stands, before pushing.
lesson-gipf-pieces =
    Pieces with a gold band are **GIPF pieces**. They move like the others and count as two in a reserve. **Lose your last one, and you lose the game.**
    When you remove a row, you choose for each GIPF piece in it whether it goes. Usually you leave your own and capture theirs.
lesson-gipf-tournament =
    A tournament game starts on an empty board, with 18 pieces each. **Your first piece must be a GIPF piece.** You may enter more of them until you enter your first ordinary piece.
    A row of nothing but GIPF pieces may stay on the board.
lesson-battle-board = {"**"}The aim: eject your opponent's pieces from the board.** This is not the published GIPF.
    Each side has 9 pieces on the board and 3 GIPF pieces (marked in gold) in reserve. White starts. A turn has up to three steps, and you must take each one that you can: **enter, slide, place a prize**.
    The bar above the board counts the ordinary and GIPF pieces in each reserve, and a ★ is a prize that waits to be placed.
lesson-battle-enter = {"**"}Enter.** Your front row is the one at your own edge: `a` for White and `i` for Black. If it has an empty point and you have a reserve, you must put a piece there. It starts full, so at first you only slide.
    A GIPF piece enters only when your reserve has no ordinary one, as at the start. Here White has entered one on `a1`, which is written `+a1`.
lesson-battle-slide = {"**"}Slide** one piece in a straight line over empty points, **as far as you like**. Nothing ever jumps over another piece. The green and red points show where this piece can stop.
    A slide is written as its start and its end, such as `b5-e5`. If none of your pieces can move, I pass for you.
lesson-battle-eject = {"**"}Eject.** Slide towards an opposing piece, and stop right next to it. If that line has no empty point **from that piece to the edge**, all those pieces leave the board. The piece that slid stays.
    The crosses show where the ejected pieces stood.
lesson-battle-chain = {"**"}The chain rule.** Every piece in that run falls, **your own too**.
    Here White slid to `e3`. The black piece on `e2` fell, and so did White's own on `e1` behind it, which goes back to White's reserve.
lesson-battle-prize =
    An ejected ordinary piece of your opponent's is your **prize**. If you hold any, end your turn by placing one on any empty point, as your own GIPF piece. Here White placed one on `d2`, which is written `Gd2`.
    Your own ejected pieces, and opposing GIPF pieces, go back to their owner's reserve as ordinary pieces.
lesson-battle-end = {"**"}You lose if you start a turn with an empty reserve and no GIPF piece on the board.** Black has just lost that way here, with eight pieces standing. A ⚠️ warns you when it is near.
    You also lose with no piece on the board, or with an empty reserve and no move.
lesson-battle-count = {"**"}The count.** After 40 turns with no ejection, or 300 in all, whoever owns more pieces wins. Board, reserve and prizes all count.
    {"**"}The swap.** An opening such as this one gives White a large lead. So the second player may take over White after its first turn.

## The terminal

terminal-intro = Type one turn on each line, or "quit". The picture is in { $file }.
rehearsal-message = The bot's host is checking that games work here.
rehearsal-thread = Turnstone check (safe to delete)

## Buttons

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-add-computer = Add computer
button-rules = Rules
button-confirm = Confirm
button-back = Back
button-play = Play your turn
button-hint = Hint
button-more = More
button-share = Share
button-reread = Read as { $notation }
button-download = Download
button-game-with = { $number }. { $players }
button-join = Join
button-leave-tournament = Leave
button-standings = Standings
button-skip-round = Skip next round
button-play-round = Play it after all
button-join-ladder = Join
button-leave-ladder = Leave
button-clear-channel = Clear the games channel
button-clear-news = Clear the news channel
button-clear-referees = Clear the referees' role
button-try = Try-out board
button-plans = Plans
button-draw = Offer a draw
button-undo = Undo
button-pause = Pause
button-end-pause = End pause
button-resign = Resign
button-take-back = Take back
button-play-tried = Play this move
button-save-plan = Save as plan
button-remove-plan = Remove
button-end-vacation = End my vacation
button-setting = { $name }: { $value }
button-pings = Notifications
button-dm = Direct messages
button-previews = Preview
button-text-board = Text board
button-flip = My side at the bottom
button-threads = Threads
button-old-pictures = Old pictures
button-daily-puzzle = Daily puzzle
button-step-through = Step through
button-solve = Solve it
button-solution = Show solution
button-try-again = Try again
button-next-puzzle = Next puzzle
button-more-like-this = More like this
button-practise-theme = 🧩 { $theme }
button-next-mistake = Next mistake
button-find-better = Find a better move
button-show-better = Show the better move
button-show-it = Show it
button-play-from-here = Play from here
button-back-to-review = Back to the review
button-exercises = Exercises
button-idea-lesson = 📖 { $idea }
button-next-idea = Next idea
button-all-lessons = All lessons
button-next-exercise = Next exercise
button-practice = Practice game
button-board = Back to the board
button-my-turns = Play my turns
button-my-games = My games
button-skip = Skip
button-resume = Continue { $variant }, turn { $number }
button-start-playing = Play
button-learn = Learn
button-puzzle = Puzzle
button-friend = Friend
button-anyone = Anyone
button-computer = Computer
button-options = Options
button-post-mine = Post mine
button-accept-of = Accept: { $players }, { $variant }
button-other-game = New game
menu-friend = Choose whom to challenge
menu-variant = Rules and players
menu-own-clock = Clock
menu-level = The computer's level
menu-strategy = { $game }: how to play better
button-set-up = Set up
button-settings = Settings
button-all-settings = All settings
button-keep-setting = Keep this
menu-language = Choose a language
menu-western-zones = The Americas, Europe and Africa
menu-eastern-zones = Asia and Oceania
menu-channel = Choose a channel
button-easier = Easier
button-play-again = Play again
button-harder = Harder
menu-clock = Change the default clock
menu-tournament = Choose the tournament
menu-ladder-challenge = Challenge someone: the game starts at once
menu-ladder-other = Another game's ladder
menu-rules = Change the default GIPF rules
menu-vacation = Change the vacation allowance
menu-jump = Jump to a turn
menu-game = Choose a game
menu-turn = Turn { $number }: { $turn }
menu-play-on = Play on against another level
menu-add-computer = Add the computer at another level
button-swap = Swap
button-skip-race = Skip to the result
button-rematch = Rematch
button-replay = Replay
button-analyze = Analyze
button-claim = Claim win
button-remove = Remove player
button-give-time = Give time
button-previous = Previous
button-next = Next
button-first = Start
button-last = End
button-play-on = Play on
button-play-on-computer = Play on against the computer
button-other-language = فارسی
button-horizontal-wall = Horizontal wall
button-vertical-wall = Vertical wall
button-turn-wall = Turn
button-up-left = Up left
button-up = Up
button-up-right = Up right
button-down-left = Down left
button-down = Down
button-down-right = Down right
button-take = Take { $spot }
button-leave = Leave { $spot }
button-keep = Keep
button-enter = Enter { $point }
button-pass = Pass

## Slash commands

command-quoridor = Race your pawn across the board, and wall the others off
command-gipf = Play on the GIPF board
command-game = Offers, records and replays
command-settings = Your settings and this server's
command-quoridor-challenge = Challenge someone, or anyone, to a game
command-gipf-challenge = Challenge someone, or anyone, to a game
command-quoridor-computer = Play against the computer
command-gipf-computer = Play against the computer
command-quoridor-move = Type your turn instead of tapping it
command-gipf-move = Type your turn instead of tapping it
command-quoridor-board = Post this channel's board again
command-gipf-board = Post this channel's board again
command-quoridor-resign = Give up the game in this channel
command-gipf-resign = Give up the game in this channel
command-quoridor-rules = Learn the rules from a few pictures
command-gipf-rules = Learn the rules from a few pictures
command-game-export = Get a game's record as a text file
command-game-draw = Offer a draw
command-game-undo = Ask to take back your last turn
command-game-pause = Ask to stop the clocks for a while, or with off to start them again
command-game-give-time = Restart the clock of the player you are waiting for
command-game-end = Call the game off with no result
command-game-hint = See what the computer would play for you, and why
command-game-analyze = See who was ahead in a finished game, and what decided it
command-game-replay = Watch a game again
command-game-import = Replay a game from a file, and play on from it
command-game-try = Try moves for every side, on a private board
command-game-plan = Plan replies that I play for you: if they play this, I play that
command-vacation = Stop your clocks in this server for a while
command-lobby = Open challenges, tournaments and games to watch
command-tournament = Round robins, Swiss tournaments and knockouts
command-tournament-create = Post a tournament that members can join (for referees)
command-tournament-start = Close the entries and start it now
command-tournament-cancel = Call a tournament off
command-tournament-standings = See how a tournament stands
command-tournament-withdraw = Leave a tournament, and lose your open games in it
command-tournament-export = Get the standings and the games as files
command-director = Change, pause and resume a tournament, for its organiser and referees
command-director-edit = Postpone or change a tournament, and keep its entries
command-director-add = Enter someone, or take back someone who was withdrawn
command-director-pause = Stop a tournament's clocks and its pairing
command-director-resume = Let a paused tournament go on, here if its channel is gone
command-ladder = Climb the server's ladder by challenging those above you
command-referee = Rulings on other people's games, for referees
command-referee-result = Set or correct a game's result, or have it played again
command-referee-forfeit = Make a player lose a running game
command-referee-annul = Take away a game's result, and return its rating points
command-referee-extend = Stop a game's clocks for a while
command-referee-ban = Ban a member from challenges, tournaments and the leaderboard
command-referee-unban = Lift a ban
command-referee-log = See the rulings so far
command-games = Your running games, and the turns that wait on you
command-play = Start a game with a friend, with anyone or with the computer
command-history = Finished games in this server
command-stats = A player's results and ratings
command-leaderboard = This server's best players
command-settings-me = See or change your own settings
command-settings-server = See or change this server's settings (needs Manage Server)
command-settings-forget-me = Resign your games and delete your data
command-help = How to start
command-puzzle = Solve a puzzle that suits your level
option-daily-puzzle = Post a puzzle in the news channel each day
option-opponent = Whom to challenge. Leave it out to let anyone accept
option-opponent2 = A second opponent, for a game of four
option-opponent3 = A third opponent, for a game of four
option-players = How many play
option-first = Who starts (at random unless you choose)
option-clock = Time for one turn, such as 12h, 3d or none, or a bank such as 3d+12h
option-thread = Play in a new thread
option-private = Play in one message that only you see
option-rated = Whether the game counts for ratings
option-swap = In Battle, let the second player take over White after its first turn (on unless you choose)
option-rules = Which rules
option-level = How strong the computer is, if it plays
option-move = Your whole turn. Pick a suggestion, or join its actions with ;
option-id = The id shown on the board. Leave it out for this channel's game
option-duration = For how long, such as 12h or 7d
option-file = A record, a list of moves, or another program's file
option-notation = How a Quoridor file names its squares and walls, if it does not say
option-game = Which game of a file that holds several, counted from 1
choice-notation-standard = standard (from e1, walls by their lower left square)
choice-notation-glendenning = glendenning (from e9, walls on rows 1 to 8)
choice-notation-qtp = qtp (from e9, walls on rows 2 to 9)
choice-notation-upper-left = upper-left (from e1, walls by their upper left square)
option-player = Whose games
option-variant = Which game
option-theme = The idea to practise
option-language = English or Persian
option-pings = Get a notification when a game needs you
option-confirm = Show a preview before a tapped turn is played
option-text-board = Describe each board in text, for screen readers
option-threads = Play each new game in its own thread
option-gipf-rules = The rules that /gipf uses unless told otherwise
option-line = Whole turns with spaces between them, your opponent's first. Leave it out to see your plans
option-turn = Show the position after this turn
option-vacation-duration = For how long, such as 7d, or off. Leave it out to see your allowance
option-flip = Turn your private pictures so that your side is at the bottom
option-dm = Get your turns and reminders as direct messages, in place of pings
option-old-boards = What becomes of a board once there is a newer one
option-vacation-days = Each member's days of vacation a year
option-channel = The text channel or forum in which games get their threads
option-news = The text or Announcement channel for open challenges, results and rounds
option-referees = A role whose members are referees, besides those with Manage Messages
option-time-zone = The zone for typed dates and the daily puzzle, such as Europe/Berlin
option-name = What the tournament is called
option-format = How players are paired
option-starts = When it starts, such as 15 Jan 18:00, tomorrow 18:00 or 3d
option-max-players = The most who may play in it
option-repeat = Post the next one whenever this one starts
option-rounds = For Swiss. Leave it out for as many as the field needs
option-double = Play each pairing from both seats (on for Battle unless you choose)
option-tournament-clock = Time for one turn, such as 12h or 3d, or a bank such as 3d+12h
option-tournament-id = The id on its card. Leave it out for the one in this channel
option-director-id = The id on its card. Leave it out for the one in this channel
option-director-player = Whom to enter, or to take back
option-director-clock = Time for one turn, in games that are not open yet
option-director-starts = The new start, such as 15 Jan 18:00, or off to start it yourself
option-tournament-player = Whom to withdraw. Leave it out for yourself
option-referee-player = Whom it concerns
option-referee-annul-id = The id shown on the board
option-referee-result-id = The id shown on the board
option-outcome = Its result. You see the names before you confirm
option-reason = Why. It is posted, and kept in the log
choice-format-round-robin = Round robin
choice-format-swiss = Swiss
choice-format-knockout = Knockout
choice-repeat-never = Never
choice-repeat-weekly = Every week
choice-repeat-monthly = Every month
choice-outcome-first = The first player wins
choice-outcome-second = The second player wins
choice-outcome-draw = A draw
choice-outcome-replay = Play it again
choice-boards-shrink = Shrink to one line
choice-boards-keep = Keep the picture
choice-first-me = Me
choice-first-opponent = My opponent
choice-first-random = Random
choice-players-2 = Two players
choice-players-4 = Four players
choice-rules-battle = Battle: slide and eject (not the published GIPF)
choice-rules-basic = Basic: the published game at its simplest
choice-rules-standard = Standard: the published game with GIPF pieces
choice-rules-tournament = Tournament: the published game from an empty board
choice-level-1 = 1: Beginner
choice-level-2 = 2: Casual
choice-level-3 = 3: Club player
choice-level-4 = 4: Strong
choice-level-5 = 5: Its best
choice-game-quoridor = Quoridor
choice-game-gipf-standard = GIPF
choice-game-gipf-battle = GIPF Battle
choice-about-quoridor = race across, and block with walls.
choice-about-gipf-standard = push pieces in, and make rows of four.
choice-about-gipf-battle = the same board, but pieces slide and knock each other off.
choice-unfinished = { $turn } (more to come)

## Tournaments and referees

tournament-title = 🏆 **{ $name }** ({ $variant })
tournament-id = tournament { $id }
tournament-pairings = Pairings
tournament-which = Which tournament do you mean? Nothing has been done yet.
tournament-which-id = Which tournament do you mean? Nothing has been done yet. Type the command again with its `id`.
tournament-stage-open = not started
tournament-stage-round = in round { $round }
tournament-rounds = rounds: { $count }
tournament-double = two games a pairing
tournament-starts = It starts { $time } ({ $when }).
tournament-waits = It starts when its organiser runs `/tournament start`.
tournament-entrants = Players ({ $count } of { $capacity }): { $players }
tournament-others = { $count } more
tournament-starting = The first round is about to be paired.
tournament-round-over = Round { $round } of { $rounds } is over.
tournament-paused = ⏸️ It is paused.
tournament-running = Round { $round } of { $rounds } is on. Games still to finish: { $left }.
tournament-winner = 🥇 **{ $player } wins the tournament!**
tournament-winners = 🥇 **First place is shared** by { $players }.
tournament-no-winner = It is over with no winner, because nobody who stayed won a deciding game in person.
tournament-cancelled = The tournament was cancelled.
tournament-deserted = It was called off, because fewer than two players had joined.
tournament-series-over = Nobody has joined three times running, so it no longer repeats.
tournament-row = { $rank }\. **{ $player }** (#{ $seed })
tournament-score = { $points } (tie-break { $tie })
tournament-rounds-won = rounds passed: { $count }
tournament-withdrawn = withdrawn
tournament-key-round-robin = A # is the seed. Ties go by Sonneborn-Berger (SB), then by direct games. Each column is the opponent in that row. \* is unplayed, and × gives no points.
tournament-key-swiss = A # is the seed. Ties go by Buchholz (BH), then by direct games. Each column is a round: +3 is a win against row 3, a lone + a bye, \* unplayed, and × no result.
tournament-key-knockout = A # is the seed. In the picture, those in gold went on.
tournament-table-alt = A cross-table of the results. The standings have each player's rank and points as text.
tournament-bracket-alt = The bracket. The standings say as text how far each player has come.
tournament-paired = Round { $round }: { $first } moves first against { $second }.
tournament-goes-on = Round { $round }: the game between { $first } and { $second } goes on here, with every move kept.
tournament-game-note = Resigning or running out of time is a loss, even before the first move.
bulletin-entries = Entries are open. Press Join on its card.
bulletin-round = Round { $round } of { $rounds } has begun. Games: { $games }.
bulletin-more-pairs = More of round { $round }:
bulletin-pair = { $first } against { $second }
bulletin-starts-soon = If you can't play, press Leave on its card before then.
bulletin-rescheduled = The start has been moved. Your entry stands.
bulletin-bye = You have a bye in round { $round }: no game, and it counts as a win.
bulletin-warned = ⚠️ You missed round { $round }. You are still in, but one more missed round withdraws you.
bulletin-dropped = You missed two rounds, and have been withdrawn. The organiser can take you back with `/director add`.
bulletin-left = {"**"}{ $player }** is out of the tournament.
bulletin-paused = ⏸️ The tournament is paused.
bulletin-paused-channel = ⏸️ I have paused the tournament. { $why } If the channel can't be mended, resume it from the channel that is to take its place.
bulletin-paused-thread = ⏸️ I have paused the tournament, because the thread of game { $game } is gone or closed to me. Resuming gives it a new one.
bulletin-paused-damaged = ⏸️ I have paused the tournament, because I can't read game { $game }. It goes on by itself once my host has repaired that game. Resuming before then has the game played again.
bulletin-how-to-resume = Its clocks stand, and no move is lost. Its organiser or a referee resumes it with { $command }.
bulletin-resumed = ▶️ The tournament goes on, and its clocks run again.
bulletin-restored = ♻️ My host had to restore a backup, and I'm sorry. Any later round or result above is lost, with its threads. `/games` lists the games that count. This is how it now stands:
bulletin-overturned = ⚖️ A ruling has changed how this tournament ended.
bulletin-reopened = ⚖️ A ruling has reopened this tournament, so it has no winner yet.
ladder-title = The { $variant } ladder
ladder-empty = Nobody is on it yet. Join, and you are first.
ladder-outside = Members on it: { $count }. You join at the bottom, and those below you can then start a game with you at any time.
ladder-top = You are first of { $count }. It is for the others to challenge you.
ladder-place = You are number { $place } of { $count }. Green marks those whom you can challenge now.
ladder-rules = A challenge starts its game at once. Win, and you move just above your opponent. A loss on time takes you off the ladder.
ladder-duel = 🪜 A ladder challenge: { $first } moves first against { $second }.
ladder-goes-on = 🪜 The ladder game between { $first } and { $second } goes on here, with every move kept.
ladder-duel-note = A winner from below moves just above the loser. Running out of time, even before the first move, takes you off the ladder.
ladder-dropped = { $player } is off the ladder, and may join it again at the bottom.
ruling-forfeit = ⚖️ **{ $referee }** ruled that **{ $player }** forfeits game { $id }.
ruling-annul = ⚖️ **{ $referee }** annulled game { $id }.
ruling-loss = ⚖️ **{ $referee }** set the result of game { $id }: **{ $player }** loses it.
ruling-draw = ⚖️ **{ $referee }** set the result of game { $id }: it is a draw.
ruling-replay = ⚖️ **{ $referee }** annulled game { $id }, and it is played again.
ruling-admit = ⚖️ **{ $referee }** entered **{ $player }** in tournament { $id }.
ruling-extend = ⚖️ **{ $referee }** stopped the clocks of game { $id } for { $span }.
ruling-resume = ⚖️ **{ $referee }** ended the pause of game { $id }.
ruling-call-off = ⚖️ **{ $referee }** called off game { $id }.
ruling-ban = ⚖️ **{ $referee }** banned **{ $player }** from challenges, tournaments, ladders and the leaderboard.
ruling-unban = ⚖️ **{ $referee }** lifted the ban on **{ $player }**.
ruling-withdraw = ⚖️ **{ $referee }** withdrew **{ $player }** from tournament { $id }.
ruling-cancel = ⚖️ **{ $referee }** cancelled tournament { $id }.
ruling-asks-consent = ⚖️ { $players }: **{ $referee }** plays in this tournament, and so needs your consent, within three days, for this:
ruling-consent-refused = ⚖️ A player did not agree to the ruling, so nothing has changed. A referee who doesn't play in the tournament can still make it.
ruling-reason = Reason: { $reason }
ruling-title = {"**"}The referees' log**
ruling-none = The referees' log is empty.
ruling-hidden = Left out here: { $count }, from private threads or from channels that you can't see or don't referee.

## The coach. A reason is one sentence about a turn.

reason-path-stays = { $colour } still needs { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
reason-path-shortens = { $colour }'s path shortens from { $before } steps to { $after }.
reason-path-grows = { $colour }'s path grows from { $before } { $before ->
        [one] step
       *[other] steps
    } to { $after }.
reason-obstructs = It stands in { $rival }'s way.
reason-waits = It waits, and saves { $own }'s walls for later.
reason-wins = It wins the game.
reason-captures = It takes { $pieces } of { $rival }'s pieces{ $gipf ->
        [0] {""}
        [one] , a GIPF piece included
       *[other] , { $gipf } GIPF pieces included
    }.
reason-captures-double =
    It takes { $pieces } of { $rival }'s pieces. That includes { $gipf ->
        [one] a GIPF piece, which counts as two
       *[other] { $gipf } GIPF pieces, which count as two each
    }.
reason-recovers = It takes off a row, which brings { $own }'s reserve up to { $reserve }.
reason-gives-row = It pushes four of { $rival }'s pieces into a row, which { $rival } must then deal with.
reason-threatens = It threatens { $rival }'s { $count ->
        [one] piece
       *[other] pieces
    } on { $points }.
reason-parries = { $rival } was threatening { $before } { $before ->
        [one] piece
       *[other] pieces
    }, and now threatens { $after ->
        [0] none
       *[other] only { $after }
    }.
outlook-line = The computer expects { $line } next. After that, { $ending }.
outlook-quiet = The computer expects { $line } next.
outlook-steps = { $colour } needs { $count } { $count ->
        [one] step
       *[other] steps
    } (with { $walls } left)
outlook-pieces = { $colour } has { $count } { $count ->
        [one] piece
       *[other] pieces
    }
outlook-wins = { $colour } has won
outlook-draw = it is a draw
chance-about = { $percent }%
chance-under = under { $percent }%
chance-over = over { $percent }%
idea-line = {"**"}{ $title }.** { $sentence }
idea-heading = 📖 **{ $idea }**
idea-example = Here { $side } has played { $turn }.
idea-place = { $variant }, idea { $number } of { $total }
strategy-quoridor-last-stand = Before each turn, count your rival's steps. If only one is left, nothing matters but a wall in front of them. Of the walls that stop them, choose the one that sends them furthest.
strategy-quoridor-race = Count both paths at every turn. If yours is shorter, and your rival has no wall left that can cut it, just run. If you would lose such a race, use a wall before it begins.
strategy-quoridor-detour = A wall costs you a turn, so it should cost your rival two steps or more. Look for a gap between walls that their path goes through, and close it. Check that you don't need that gap yourself.
strategy-quoridor-walls = Walls grow stronger as the board fills, so one in hand is often worth more than a step. While your rival can answer, don't spend one to gain a single step. Whoever runs out first can no longer answer.
strategy-quoridor-jump = Whoever steps next to the other pawn gets jumped, and the jumper gains a step. When one square lies between you, don't step onto it. Wait with a useful wall or a side-step, and let your rival come.
strategy-quoridor-two-walls = One wall in the open is walked round in a step. A second that joins it, or the edge, makes a long barrier. Place the first so that the second will hurt, and watch for your rival's first.
strategy-quoridor-shield = Ask which wall of your rival's would hurt you most. Walls may not overlap or cross, so one of yours in or across that place rules it out for good.
strategy-quoridor-two-routes = The shortest way is a trap if one wall can send you all the way back. Before you step into a corridor, ask how far you must walk if it is closed. Stay where two routes are near, or take the safe one at once.
strategy-quoridor-back-door = Your rival may block your short route only while you have another. So close your own long route with a wall. The short one is then your last, and nobody may cut it.
strategy-quoridor-commit = While your rival stands between two routes, a wall on one only sends them down the other. Let them walk deep into one, and close it then. Every step that they took is lost twice.
strategy-gipf-standard-capture = A row of four also takes every enemy piece that extends it. Look for three of yours on a line with enemy pieces, and for a push, from any side, that brings the fourth.
strategy-gipf-standard-defence = Before you push, look at each line on which your rival has three pieces. If one push would make four, and your pieces extend it, push one of theirs out of that line or move yours away.
strategy-gipf-standard-refill = You lose when you have nothing to push in, however good your board is. With three pieces or fewer in reserve, a row matters more than a capture. Begin it while you can still afford to be blocked once.
strategy-gipf-standard-gipf-piece = A GIPF piece counts as two, and losing the last one loses the game. Keep yours off the lines that your rival is filling, and build your rows on the lines where theirs stand.
strategy-gipf-standard-centre = A piece in the middle lies on three long lines, so it helps to make more rows than one at the rim. When nothing is threatened, push your own pieces inwards and your rival's out.
strategy-gipf-standard-double-threat = One threat is usually parried with one push. Look for a push that readies two lines at once, most often by moving a piece onto the spot where they cross.
strategy-gipf-standard-costly-row = A row must come off, whoever made it. If it captures nothing, its owner only loses their place on the board. Push your rival's strong pieces into such a row, and don't make one yourself unless you need the reserve.
strategy-gipf-standard-starve = Watch your rival's reserve. When it is down to two or three, you need capture nothing. Just break up each row before it is complete, until they have nothing left to push.
strategy-gipf-battle-capture = A piece can be ejected if its line is full from it to the rim. Find those pieces of your rival's first. Then look along each line for a piece of yours that can slide up to it, or get there next turn.
strategy-gipf-battle-defence = Before you slide, check each of your pieces at or next to the rim: can an enemy piece slide up to it? If so, move it, block the lane, or open a gap behind it. Check the piece that you enter, too.
strategy-gipf-battle-chain = Pieces that stand in an unbroken run to the rim all fall together. Aim at your rival's runs, such as those on their first two rows, and leave gaps in your own.
strategy-gipf-battle-recapture = The piece that ejects stays where it stopped, often near the rim and among enemies. Before you take, count what can be taken in reply. You may also leave a piece as bait, if your answer takes more.
strategy-gipf-battle-double-threat = Your rival has one slide a turn. A piece that comes to rest where two open lines cross can threaten on both, and only one threat can be met.
strategy-gipf-battle-prize = A prize goes on any empty point, so it is a free second move. Put it on an open line that leads to an exposed enemy piece, and away from the rim, where it would be ejected itself.
strategy-gipf-battle-starve = A player with no reserve loses unless a GIPF piece of theirs is on the board. When your rival's reserve is nearly gone, hunt their last GIPF piece, and keep one of your own safe in the middle.
choice-idea-last-stand = Stopping the win
choice-idea-race = Counting the race
choice-idea-detour = The long way round
choice-idea-walls = Walls in hand
choice-idea-jump = Who gets the jump
choice-idea-two-walls = Two walls together
choice-idea-shield = Taking the wall's place
choice-idea-two-routes = Keeping two routes
choice-idea-back-door = Closing your back door
choice-idea-commit = Making the rival commit
idea-last-stand = { $rival } was one step from winning, and now needs { $steps }.
idea-race = { $own } now needs { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } against { $rival }'s { $theirs }, and no wall can change that.
idea-shield = With { $walls }, { $rival } could have added { $steps } steps to { $own }'s path. Now there is no room for that.
idea-back-door = With { $walls }, { $rival } could have added { $steps } steps to { $own }'s path. Now that would close { $own }'s last way out, so it is illegal.
idea-jump = The jump gains two steps in one turn.
idea-jump-next = If { $rival } plays { $reply }, as expected, { $own } jumps to { $square } and gains a step.
idea-jump-denied = Going to { $square } would have let { $rival } jump, and gain a step.
idea-two-walls = It prepares { $wall }, which then adds { $steps } steps to { $rival }'s path.
idea-two-walls-ready = It threatens { $wall }, which would now add { $steps } steps to { $rival }'s path.
idea-detour =
    The wall adds { $steps } steps to { $rival }'s path, and { $cost ->
        [0] none
       *[other] only { $cost }
    } to { $own }'s.
idea-two-routes = After { $square }, { $rival } could answer { $walls } and make the path { $steps } steps long. From this square it would be { $fewer } at worst.
idea-other-route = The wall { $wall } could add { $steps } steps to the short way, so { $own } sets out on the other way at once.
idea-commit =
    A wall in { $rival }'s way now would add { $now ->
        [0] nothing
        [one] only 1 step
       *[other] { $now } steps at most
    }. Once they have walked on, { $wall } adds { $steps }.
idea-walls-saved =
    No wall would cost { $rival } more than a step yet. So { $own } advances, and keeps { $walls ->
        [0] no wall
        [one] 1 wall
       *[other] { $walls } walls
    } against { $theirs }.
idea-walls-outlast = { $rival } has no wall left to answer with. This one adds { $steps } to their path, and { $own } goes on to take the lead.
fault-missed-win = { $own } could have reached the goal at once.
idea-walls-make-up = { $own } is { $steps } steps behind, but has { $walls } walls against { $rival }'s { $theirs } to make up for it.
fault-last-stand = { $rival } was one step from the goal, and only a wall could stop that.
fault-allows-wall = It allows { $rival } the wall { $wall }, which adds { $steps } steps to { $own }'s path.
fault-allows-walls = It allows { $rival } the walls { $walls }, which together add { $steps } steps to { $own }'s path.
fault-jump = It lets { $rival } jump to { $square }, and gain a step.
fault-too-soon =
    The wall comes too soon, and adds { $steps ->
        [0] nothing
        [one] only 1 step
       *[other] { $steps } steps
    }. It would hurt more once { $rival } had walked on.
fault-own-detour =
    The wall adds { $cost ->
        [one] 1 step
       *[other] { $cost } steps
    } to { $own }'s own path, and { $steps ->
        [0] none
       *[other] only { $steps }
    } to { $rival }'s.
fault-wall-wasted =
    The wall adds { $steps ->
        [0] nothing
       *[other] only { $steps } step
    } to { $rival }'s path, and leaves { $own } { $walls ->
        [0] no wall
        [one] 1 wall
       *[other] { $walls } walls
    } against { $theirs }.
fault-walls-short =
    The wall gains { $steps } steps for now, but leaves { $own } { $walls ->
        [0] no wall
        [one] 1 wall
       *[other] { $walls } walls
    } against { $rival }'s { $theirs }.
fault-loses-time =
    The move comes no nearer to the goal. { $own } needs { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }, and { $rival } { $theirs }.
fault-race =
    After { $reply }, { $rival } needs { $theirs ->
        [one] 1 step
       *[other] { $theirs } steps
    } against { $own }'s { $steps }, and no wall can change that.
fault-lets-through = { $rival } now steps to { $square }, past the place where a wall would have held them up.
fault-runs-behind = Running is not enough. { $rival } moves next, and has { $theirs } to go against { $own }'s { $steps }.
missed-last-stand = { $rival } was one step from the goal, and had to be stopped.
missed-race = { $own } could have won the race, with no wall able to stop it.
missed-detour = There was a wall that sends { $rival } further round than this move does.
missed-walls = No wall would have achieved much yet, so it was time to advance.
missed-outlast = { $rival } has no wall left to answer with, so a wall could have taken the lead.
fault-unnamed = Another move does more.
missed-jump = The pawns were about to meet, and { $own } could have had the better of it.
missed-two-walls = A wall here would have made { $own }'s next wall much stronger.
missed-shield = { $own } could have taken the place that { $rival }'s worst wall needs.
missed-two-routes = Another move would have left { $own }'s path less open to walls.
missed-back-door = { $own } could have closed their own long way, so that the short one may not be blocked.
missed-commit = { $own } could have waited for { $rival } to walk on, and then placed a stronger wall.
choice-idea-capture = Winning pieces
choice-idea-defence = Seeing the threat
choice-idea-double-threat = A double threat
choice-idea-starve = Running the rival dry
choice-idea-refill = Refilling the reserve
choice-idea-gipf-piece = A GIPF piece in danger
choice-idea-centre = The centre
choice-idea-costly-row = A row that costs its owner
choice-idea-chain = A chain at the rim
choice-idea-recapture = Taking and being taken
choice-idea-prize = A prize with a threat
idea-double-threat = It makes two separate threats, against { $points }. { $rival } can parry one, and the other gets through.
idea-capture-now =
    With { $turn } and the turns after it, { $own } takes { $taken ->
        [one] 1 piece
       *[other] { $taken } pieces
    } and loses { $given ->
        [0] none
       *[other] { $given }
    }.
idea-capture-later =
    On a later turn { $own } can capture with { $turn }, and in all takes { $taken ->
        [one] 1 piece
       *[other] { $taken } pieces
    } and loses { $given ->
        [0] none
       *[other] { $given }
    }.
idea-gipf-now = With { $turn }, { $own } takes { $count } of { $rival }'s GIPF pieces, and leaves { $left ->
        [0] none
       *[other] { $left }
    }.
idea-gipf-later =
    On a later turn { $own } can play { $turn }, which takes { $count } of { $rival }'s GIPF pieces and leaves { $left ->
        [0] none
       *[other] { $left }
    }.
idea-starve-reserve = { $rival } has { $reserve ->
        [0] nothing
        [one] 1 piece
       *[other] { $reserve } pieces
    } in reserve, and runs out before getting a row to refill it.
idea-costly-row =
    It pushes { $rival } into a row that captures nothing, so { $pieces ->
        [one] 1 piece
       *[other] { $pieces } pieces
    } of theirs must leave the board.
idea-refill-now = { $own }'s reserve was down to { $reserve }. With { $turn } a row comes off, and brings it up to { $refilled }.
idea-refill-next = { $own }'s reserve was down to { $reserve }. Next turn, { $turn } takes a row off and brings it up to { $refilled }.
idea-centre = { $own } now holds { $spots } of the 7 central spots, and { $rival } { $theirs ->
        [0] none
       *[other] { $theirs }
    }. Most lines cross there.
idea-starve-gipf = { $turn } ejects { $rival }'s { $left ->
        [0] last GIPF piece
       *[other] last GIPF piece but one
    }, and their reserve is nearly gone.
idea-chain-now = { $rival }'s pieces stand in a run to the rim, so { $turn } ejects { $pieces } at once.
idea-chain-next = It prepares { $turn }, which ejects { $pieces } of { $rival }'s pieces at once.
idea-prize = The prize on { $point } at once threatens { $points }.
idea-recapture = { $rival } can eject { $given ->
        [one] 1 piece
       *[other] { $given } pieces
    }, but { $turn } then takes { $taken } in return.
fault-double-threat = It lets { $rival } play { $reply }, which makes two threats at once.
fault-hands-over =
    The push completes a row for { $rival }, which takes { $pieces ->
        [one] 1 piece
       *[other] { $pieces } pieces
    }.
fault-unanswered = { $rival } was threatening to capture, and now takes { $pieces ->
        [one] 1 piece
       *[other] { $pieces } pieces
    } with { $turn }.
fault-exposes =
    It gives { $rival } a capture that was not there before: { $turn } takes { $pieces ->
        [one] 1 piece
       *[other] { $pieces } pieces
    }.
fault-loses-later =
    It lets { $rival } play { $reply }. On a later turn, { $turn } then costs { $own } { $pieces ->
        [one] 1 piece
       *[other] { $pieces } pieces
    }.
fault-gipf-piece = { $rival } then gets to play { $turn }, which takes { $count } of { $own }'s GIPF pieces and leaves { $left ->
        [0] none
       *[other] { $left }
    }.
fault-reserve = { $own } gets no good row in time, and is soon left with { $reserve ->
        [0] nothing
        [one] 1 piece
       *[other] { $reserve } pieces
    } in reserve.
fault-idle-row =
    The row takes { $pieces ->
        [one] 1 piece
       *[other] { $pieces } pieces
    } of { $own }'s off the board, and captures nothing.
fault-centre =
    A few turns on, { $own } holds { $spots ->
        [0] none
       *[other] only { $spots }
    } of the 7 central spots, and { $rival } { $theirs ->
        [0] none
       *[other] { $theirs }
    }.
fault-starved = { $rival } then gets to play { $turn }, which ejects { $own }'s { $left ->
        [0] last GIPF piece
       *[other] last GIPF piece but one
    } while the reserve is nearly gone.
fault-recapture =
    It ejects { $taken ->
        [one] 1 piece
       *[other] { $taken } pieces
    }, but { $reply } then takes { $given } in return.
fault-chain = { $own }'s pieces are left in a run to the rim, and { $reply } ejects { $pieces } at once.
missed-capture = Another turn would have won more of { $rival }'s pieces.
missed-defence = { $rival } was threatening to capture, and that could have been stopped.
missed-double-threat = { $own } could have made two threats at once.
missed-starve = { $rival } was short of pieces, and could have been run dry.
missed-refill = { $own }'s reserve was low, and a row could have refilled it.
missed-gipf-piece = One of { $rival }'s GIPF pieces could have been won.
missed-centre = Another push would have gained ground in the centre, where most lines cross.
missed-costly-row = { $rival } could have been pushed into a row that captures nothing.
missed-chain = Several of { $rival }'s pieces could have been ejected at once.
missed-recapture = { $own } could have set a trap, in which an ejection costs the rival at least as much.
missed-prize = A prize could have been placed with a threat.

# Puzzles and exercises

puzzle-title = 🧩 **{ $variant }**, puzzle { $number }
puzzle-task = One move is clearly the best. Find it.
puzzle-task-several = It takes { $count } moves, and I play the replies. Find the first.
puzzle-goes-on = ✅ **{ $turn } is right!** { $side } answers { $reply }. Find move { $number } of { $count }.
puzzle-point = { $turn }: { $point }
puzzle-easy-day = 🌱 An easy one today, for newcomers too.
puzzle-solvers = { $count ->
        [0] Nobody here has solved it yet.
       *[other] Solved by { $count } here at the first try.
    }
puzzle-daily = {"**"}Today's puzzle.** Only you will see your answer.
puzzle-right = ✅ **{ $turn } is right!**
puzzle-solution = 💡 The solution is { $turn }.
puzzle-wrong = ❌ { $turn } is not it. After that, your chance of winning is { $chance }.
puzzle-record = You have solved { $solved } of { $tried } at the first try: { $rating }.
exercise-heading = {"**"}{ $variant }** · exercise { $number } of { $total }
exercise-jump = Come two steps nearer to your goal in one move.
exercise-block = Orange is one step from winning. Stop that.
exercise-lengthen = Make Orange's path 4 steps longer with one wall.
exercise-row = Make a row of four white pieces.
exercise-capture = Take at least 1 of Black's pieces.
exercise-capture-two = Take at least 2 of Black's pieces.
exercise-capture-gipf = Make a row, and take one of Black's GIPF pieces with it.
exercise-parry = Black is threatening your pieces. Leave Black nothing to take.
exercise-wrong = ❌ { $turn } does not do that.
exercise-done = That was the last one. Now play the computer at its easiest level, with hints to help, or try `/puzzle`.
