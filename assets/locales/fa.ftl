### Persian, written by a language model. It has the messages and arguments of en.ftl.
### Arguments and `code` are isolated when the file is loaded, so it needs no direction marks.

## Names

variant-quoridor = کریدور
variant-quoridor4 = کریدور چهارنفره
variant-gipf-battle = گیپف نبرد
variant-gipf-basic = گیپف پایه
variant-gipf-standard = گیپف استاندارد
variant-gipf-tournament = گیپف مسابقه‌ای
colour-blue = آبی
colour-orange = نارنجی
colour-green = سبز
colour-red = قرمز
colour-white = سفید
colour-black = سیاه
goal-up = ردیف 9
goal-down = ردیف 1
goal-left = ستون a
goal-right = ستون i
player-computer = رایانه (سطح { $level })
player-nobody = بازیکن پیشین
language-en = انگلیسی (English)
language-fa = فارسی
list-empty = هیچ
list-more = { $before }، { $next }
list-last = { $before } و { $next }
span-days = { $count } روز
span-hours = { $count } ساعت
span-minutes = { $count } دقیقه
span-seconds = { $count } ثانیه
count-turns = { $count } نوبت
count-games = { $count } بازی
clock-none = بدون ساعت
clock-per-turn = هر نوبت { $span }
rated = امتیازی
unrated = دوستانه
unrated-too-short = دوستانه، چون بعضی هنوز دو نوبت بازی نکرده بودند
unrated-too-many = دوستانه، پس از { $limit } بازی امتیازی با هم در یک روز
rating-settled = { $points }
rating-provisional = { $points }؟
rating-rose = امتیاز { $rating } ({ $points } بیشتر)
rating-fell = امتیاز { $rating } ({ $points } کمتر)
game-id = بازی { $id }
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-create-threads = Create Public Threads
permission-connect = Connect

## Challenges

challenge-named = دعوت **{ $host }** از { $guests } به بازی **{ $variant }**.
challenge-open = بازیکن **{ $host }** برای **{ $variant }** حریف می‌خواهد. هر کسی می‌تواند بپذیرد.
challenge-rematch = دعوت **{ $host }** از { $guests } به یک دست دیگر **{ $variant }**.
challenge-battle-note = مهره‌ها حرکت می‌کنند و یکدیگر را بیرون می‌اندازند. این بازی با گیپف رسمی فرق دارد.
challenge-imported = بازی از یک فایل و پس از نوبت { $turns } ادامه پیدا می‌کند.
challenge-lapses = پایان اعتبار این دعوت: { $when }
challenge-accepted = بازی **{ $variant }** میان { $players } شروع شد.
challenge-cancelled = دعوت به { $variant } لغو شد.
challenge-cancelled-by = دعوت به { $variant } را **{ $player }** لغو کرد.
challenge-declined = دعوت به { $variant } پذیرفته نشد.
challenge-declined-by = دعوت به { $variant } را **{ $player }** نپذیرفت.
challenge-lapsed = دعوت به { $variant } پس از یک روز باطل شد و این کانال دوباره آزاد است.
chair-open = ⬜ جای خالی
chair-invited = ⏳ در انتظار { $player }
chair-taken = ✅ آماده: { $player }
starts-by-lot = شروع با قرعه‌کشی
starts-player = شروع با { $player }
starts-taker = شروع با کسی که بپذیرد
busy-playing = اینجا { $players } مشغول بازی { $variant } هستند.
busy-waiting = اینجا { $players } برای { $variant } منتظر حریف است.
thread-name = { $variant }: { $players }
opened-here = دعوت شما تا لحظه‌ای دیگر همین‌جا می‌آید.
opened-game = بازی شروع شد. موفق باشید!
opened-in-thread = بازی شما رشتهٔ خودش را دارد: { $thread }
opened-thread-later = دیسکورد هنوز ترد (Thread) بازی شما را نساخته است. به تلاش ادامه می‌دهم و دعوت را همان‌جا می‌فرستم.
opened-rematch = دست بعدی در { $channel } است.

## Boards

board-your-turn = { $player }، نوبت شماست.
board-to-move = نوبت **{ $player }** است.
board-undone = ↩️ بازی به این وضعیت برگردانده شد.
board-seat = { $mark } بازیکن **{ $player }** · { $about }
board-turn-number = نوبت { $number }
board-countdown = ⚠️ تا { $turns } نوبت دیگر مهره‌ها شمرده می‌شوند. هر کس بیشتر داشته باشد برنده است.
board-how-pawn = با دکمه‌های زیر مهره‌تان را حرکت دهید یا دیوار بگذارید.
board-how-push = با دکمه‌های زیر جهتی را انتخاب کنید که می‌خواهید مهرهٔ تازه را در آن هل بدهید.
board-how-enter = با دکمه‌های زیر گرهی را انتخاب کنید که مهرهٔ بعدی‌تان از آن وارد می‌شود.
turn-played = حرکت { $player }: { $turn }
turn-removed = حرکت { $player }: { $turn } · { $count } مهره از صفحه بیرون رفت.
turn-left = { $player } از بازی بیرون رفت.
deadline = ⏱️ مهلت حرکت: { $time } ({ $when })
deadline-overdue = ⏱️ مهلت تمام شده است. پیش از آنکه کسی ادعای برد کند حرکت کنید. آخرین فرصت: { $time } ({ $when })
deadline-paused = ⏸️ ساعت‌ها تا { $time } متوقف‌اند.
holds-left = از بازی بیرون رفته
holds-walls = { $count } دیوار
holds-goal = مقصد: { $goal }
holds-reserve = { $count } در ذخیره
holds-gipf-pieces = { $count } مهرهٔ گیپف روی صفحه
holds-gipf-reserve = { $count } تای آن گیپف
holds-lost = { $count } ازدست‌رفته
holds-prizes = { $count } جایزه
holds-in-all = روی‌هم { $count }
describe-pawn = مهرهٔ { $colour } در { $square } ({ $holds }).
describe-walls = دیوارهای روی صفحه: { $walls }.
describe-singles = مهره‌های { $colour }: { $singles } ({ $holds }).
describe-both-kinds = مهره‌های { $colour }: { $singles }؛ مهره‌های گیپف: { $gipf } ({ $holds }).
describe-marked = آخرین حرکت: { $turns }.
describe-to-move = نوبت { $colour } است.
describe-pawn-moves = مهره‌ای که نوبتش است می‌تواند به این خانه‌ها برود: { $squares }.
describe-full-lines = ورودی‌هایی که خطشان پر است: { $pushes }.

## The end

result-win = 🏆 **برنده: { $player }!**
result-draw = 🤝 **بازی مساوی شد.**
result-none = **بازی بدون نتیجه تمام شد.**
end-reached-goal = { $winner } به ضلع مقابل رسید.
end-others-left = بقیه از بازی بیرون رفتند.
end-empty-reserve = { $loser } دیگر مهره‌ای برای وارد کردن ندارد.
end-last-gipf-piece = { $loser } دیگر مهرهٔ گیپفی روی صفحه ندارد.
end-wiped-out = { $loser } دیگر مهره‌ای روی صفحه ندارد.
end-starved = { $loser } نه ذخیره دارد و نه مهرهٔ گیپفی روی صفحه.
end-stuck = { $loser } نه ذخیره دارد و نه مهره‌ای که بتواند حرکت کند.
end-no-ejections = چهل نوبت هیچ مهره‌ای بیرون نیفتاد، پس مهره‌ها شمرده شدند.
end-no-thread = ساختن ترد (Thread) بازی ممکن نشد.
end-battle-limit = سیصد نوبت بازی شد، پس مهره‌ها شمرده شدند.
end-resigned = { $player } تسلیم شد.
end-out-of-time = وقت { $player } تمام شد.
end-called-off = { $player } در دور اول بازی را لغو کرد.
end-never-moved = پیش از آنکه هر دو بازیکن حرکتی کرده باشند، وقت { $player } تمام شد.
end-draw-agreed = بازیکنان بر سر آن توافق کردند.
end-turn-limit = بازی به سقف { $turns } نوبت رسید.
end-race-skipped = نتیجهٔ مسابقه معلوم بود و بازیکنان پذیرفتند که یک‌راست به آن برسند.
end-moderator = یکی از ناظران بازی را لغو کرد.
end-abandoned = بیش از پنج هفته کسی حرکتی نکرد.
end-channel-deleted = کانال بازی پاک شد.
end-only-computers = جز رایانه کسی در بازی نماند.

## Notices and offers

notice-reminder = ⏰ { $player }، وقت این نوبت شما رو به پایان است: { $when }
notice-overdue = ⌛ وقت { $player } تمام شده، اما تا کسی ادعای برد نکرده می‌تواند حرکت کند. { $waiting }: ادعای برد کنید یا وقت بیشتری بدهید. زمان باخت خودکار، اگر کسی کاری نکند: { $when }
notice-unopened = یکی از شما هنوز حرکتی نکرده، پس با این ادعا بازی بی‌نتیجه لغو می‌شود.
notice-timed-out = ⌛ وقت { $player } تمام شد و از بازی بیرون رفت.
notice-idle = 💤 { $player }، این بازی ۳۰ روز است که منتظر حرکت شماست. زمان بسته شدن بازی، اگر حرکت نکنید: { $when }
notice-time-given = ⏱️ { $giver } به { $player } وقت بیشتری داد.
notice-no-thread = نتوانستم برای بازی { $variant } ترد (Thread) بسازم، پس لغو شد. لطفاً دوباره دعوت بفرستید.
offer-draw = 🤝 **{ $player }** پیشنهاد تساوی می‌دهد.
offer-undo = ↩️ **{ $player }** می‌خواهد آخرین نوبتش را پس بگیرد.
offer-pause = ⏸️ **{ $player }** می‌خواهد ساعت‌ها به مدت { $span } متوقف شوند.
offer-race = 🏁 دیواری نمانده و با بهترین بازی، { $winner } زودتر می‌رسد. **{ $player }** پیشنهاد می‌دهد یک‌راست به این نتیجه برسید.
offer-awaits = { $players }، موافقید؟ این پیشنهاد با حرکت بعدی باطل می‌شود.
offer-accepted = پیشنهاد پذیرفته شد.
offer-declined = پیشنهاد پذیرفته نشد.
offer-withdrawn = پیشنهاد پس گرفته شد.
declined-draw = { $asker }، { $player } تساوی را نپذیرفت.
declined-undo = { $asker }، { $player } پس گرفتن حرکت را نپذیرفت.
declined-pause = { $asker }، { $player } توقف ساعت را نپذیرفت.
declined-race = { $asker }، { $player } می‌خواهد بازی را تا آخر ادامه دهد.

## Building a turn

builder-incomplete = این هنوز یک نوبت کامل نیست، پس چیزی بازی نشد.
builder-so-far = تا اینجا: { $turn }
builder-preview = حرکت شما: { $turn }
builder-hint = 💡 پیشنهاد رایانه: { $turn }
builder-wins = با این حرکت برنده می‌شوید.
builder-loses = ⚠️ با این حرکت بازی را می‌بازید.
ask-confirm = تا تأیید نکنید چیزی بازی نمی‌شود.
ask-pawn-or-wall = **مهره‌تان را به یکی از نقطه‌های سبز ببرید یا دیوار بگذارید.**
ask-files-covered = **دیوار جلوی کدام دو ستون را بگیرد؟** نشانه‌های سبز جای وسط دیوار را نشان می‌دهند.
ask-files-between = **میان کدام دو ستون؟** نشانه‌های سبز جای وسط دیوار را نشان می‌دهند.
ask-ranks-covered = **دیوار جلوی کدام دو ردیف را بگیرد؟** نشانه‌های سبز جای وسط دیوار را نشان می‌دهند.
ask-ranks-between = **میان کدام دو ردیف؟** نشانه‌های سبز جای وسط دیوار را نشان می‌دهند.
ask-direction = **مهرهٔ تازه را در کدام جهت هل می‌دهید؟**
ask-dot = **از کدام نقطهٔ سبز؟** پیکان نشان می‌دهد مهره از کجا وارد می‌شود.
ask-dot-and-kind = **از کدام نقطهٔ سبز؟** هر مهرهٔ گیپف دو مهره از ذخیره‌تان کم می‌کند. پس از اولین مهرهٔ معمولی، دیگر نمی‌توانید مهرهٔ گیپف وارد کنید.
ask-row = **کدام ردیف را برمی‌دارید؟** نام هر ردیف، دو سر آن است. مهرهٔ ضربدرخورده در هر حال برداشته می‌شود.
ask-row-or-keep = **ردیف شما فقط مهرهٔ گیپف دارد، پس می‌تواند بماند.** آن را نگه دارید، یا انتخابش کنید تا مهره بردارید.
ask-own-gipf = **مهرهٔ گیپف خودتان در { $spot } را برمی‌دارید؟** به شکل دو مهرهٔ معمولی به ذخیره‌تان برمی‌گردد. بیشتر بازیکنان می‌گذارند بماند.
ask-their-gipf = **مهرهٔ گیپف حریف در { $spot } را می‌گیرید؟** بیشتر بازیکنان آن را می‌گیرند.
ask-enter = **مهرهٔ بعدی‌تان از کجا وارد شود؟** یکی از گره‌های سبز ردیف جلویی را انتخاب کنید.
ask-piece = **کدام مهره را حرکت می‌دهید؟**
ask-slide = **مهرهٔ { $from } به کجا برود؟** رفتن به گرهٔ قرمز، مهره‌های ضربدرخورده را بیرون می‌اندازد.
ask-prize-row = **یک جایزه دارید که به شکل مهرهٔ گیپف شما روی هر گرهٔ خالی می‌نشیند.** در کدام ردیف؟
ask-prize = **جایزه روی کدام گره برود؟**
due-pawn = مهرهٔ شما می‌تواند به { $moves } برود.
due-pawn-or-wall = مهرهٔ شما می‌تواند به { $moves } برود، یا می‌توانید دیواری مانند { $example } بگذارید.
due-push = از یکی از نقطه‌های بیرونی مهره‌ای وارد کنید، مانند { $example }.
due-removal = باید یک ردیف را بردارید، مانند { $example }.
due-enter = مهره‌ای در ردیف جلویی‌تان وارد کنید، مانند { $example }.
due-slide = یک مهره را حرکت دهید، مانند { $example }.
due-prize = جایزه‌تان را روی یک گرهٔ خالی بگذارید، مانند { $example }.

## Short answers

done-played = حرکت { $turn } ثبت شد.
done-cannot-post = تا یکی از ناظران دسترسی { $permissions } را به من ندهد نمی‌توانم اینجا پیام بفرستم. بازی ذخیره شده و ساعتش تا آن زمان متوقف است.
done-was-refused = دیسکورد پیام قبلی‌ام را اینجا نپذیرفت و دوباره امتحان می‌کنم. اگر صفحه نیامد، از یکی از ناظران بخواهید دسترسی مرا به این کانال بررسی کند. بازی ذخیره شده و ساعتش تا آن زمان متوقف است.
done-reposted = دوباره می‌فرستم.
done-resigned = تسلیم شدید.
done-ended = لغو شد.
done-offered = پیشنهادتان فرستاده می‌شود. برای پس گرفتنش، «نمی‌پذیرم» را زیر آن بزنید.
done-agreed = انجام شد.
done-time-given = وقت او از نو شروع شد.
done-nothing = چیزی تغییر نکرد.
done-forgotten = انجام شد. شناسه، نام، تنظیمات و امتیازهای شما پاک شدند.
done-exported = فایل بازی { $id }.
confirm-resign = در این بازی { $variant } تسلیم می‌شوید؟ این کار برگشت ندارد.
confirm-forget =
    {"**"}در همهٔ سرورهایی که هستم فراموشتان کنم؟**
    در بازی‌های جاری‌تان تسلیم می‌شوید. شناسه، نام، تنظیمات و امتیازهایتان پاک می‌شوند و بازی‌های حریفانتان با نام «بازیکن پیشین» برایشان می‌ماند. پیام‌هایی که در کانال‌ها هستند پاک نمی‌شوند. این کار برگشت ندارد.
error-store = الان به پایگاه داده‌ام دسترسی ندارم و شاید درخواستتان انجام نشده باشد. لطفاً کمی بعد دوباره امتحان کنید. بازی‌هایتان محفوظ‌اند.
error-internal = مشکلی از طرف من پیش آمد. بازی‌هایتان محفوظ‌اند. لطفاً دوباره امتحان کنید.

## Refusals

refuse-no-game = در این کانال بازی‌ای نیست. با `/quoridor challenge` یا `/gipf challenge` یکی شروع کنید، یا بازی‌هایتان را با `/games` پیدا کنید.
refuse-no-game-of = در این کانال بازی‌ای نیست. با { $command } یکی شروع کنید، یا بازی‌هایتان را با `/games` پیدا کنید.
refuse-no-such-game = بازی‌ای با این شناسه پیدا نکردم که از اینجا دیدنی باشد. شناسهٔ شش‌حرفی هر بازی زیر صفحه‌اش و در `/history` آمده است.
refuse-other-game = بازی این کانال با { $command } انجام می‌شود.
refuse-not-started = بازی هنوز شروع نشده و دعوتش منتظر بازیکن است.
refuse-not-finished = آن بازی هنوز ادامه دارد. وقتی تمام شد دوباره امتحان کنید.
refuse-game-over = آن بازی تمام شده است.
refuse-outdated = بازی از آن زمان جلو رفته، پس چیزی تغییر نکرد. از تازه‌ترین صفحه استفاده کنید.
refuse-unknown-control = این فرمان یا دکمه را نمی‌شناسم. دیسکورد را دوباره باز کنید، یا `/help` را ببینید.
refuse-channel-busy = { $who } هر کانال در هر زمان جای یک بازی را دارد؛ کانال یا رشتهٔ دیگری را امتحان کنید.
refuse-challenge-over = آن دعوت دیگر باز نیست.
refuse-self-challenge = نمی‌توانید خودتان را دعوت کنید. کس دیگری را نام ببرید، یا حریف را خالی بگذارید تا هر کسی بتواند بپذیرد.
refuse-named-twice = نام { $player } دو بار آمده و هیچ‌کس دو جا نمی‌گیرد.
refuse-other-bot = { $player } ربات است و نمی‌تواند بازی کند. یک آدم یا خود من را دعوت کنید.
refuse-too-many-opponents = بازی دونفره فقط یک حریف دارد. بازی چهارنفره را انتخاب کنید یا فقط یک نفر را نام ببرید.
refuse-already-seated = شما در این بازی جا دارید. بقیهٔ جاها برای دیگران است.
refuse-not-invited = در این دعوت جایی برای شما نیست. می‌توانید در یک رشته یا کانال دیگر بازی خودتان را شروع کنید.
refuse-no-open-seat = جای خالی‌ای نیست. رایانه می‌تواند جای کسی را بگیرد که دعوت را رد کند.
refuse-host-declines = این دعوت خود شماست. برای پس گرفتنش «لغو» را بزنید.
refuse-not-host = فقط { $player } که این دعوت را فرستاده می‌تواند این کار را بکند.
refuse-no-rematch = یکی از بازیکنان آن بازی دیگر نیست. دعوت تازه‌ای بفرستید.
refuse-not-playing = شما در این بازی نیستید. برای شروع بازی خودتان `/help` را ببینید.
refuse-has-left = شما از این بازی بیرون رفته‌اید.
refuse-not-your-turn = نوبت شما نیست؛ نوبت { $player } است.
refuse-leaving-is-no-move = بیرون رفتن از بازی حرکت نیست. از `/quoridor resign` استفاده کنید.
refuse-cannot-call-off = بازیکنان فقط در دور اول می‌توانند بازی را لغو کنند و پس از آن فقط ناظری که خودش بازی نمی‌کند. بازیکن می‌تواند تسلیم شود یا با `/game draw` پیشنهاد تساوی بدهد.
refuse-span-unreadable = این مدت را نمی‌فهمم. آن را مانند «۹۰ دقیقه»، «۲ روز» یا `12h` بنویسید.
refuse-span-range = مدت باید میان ۱۰ ثانیه و ۳۰ روز باشد.
refuse-no-clock = در این بازی ساعتی کار نمی‌کند.
refuse-own-clock = نوبت خود شماست. فقط بازیکنی که منتظر است می‌تواند این کار را بکند.
refuse-not-overdue = آن بازیکن هنوز وقت دارد.
refuse-time-already-given = در بازی چهارنفره در هر نوبت فقط یک بار می‌شود وقت داد.
refuse-offer-lapsed = آن پیشنهاد دیگر باز نیست.
refuse-already-agreed = موافقت شما ثبت شده و پیشنهاد منتظر دیگران است.
refuse-nothing-to-undo = نوبتی برای پس گرفتن ندارید.
refuse-undo-past-leaving = پس از آخرین نوبت شما بازیکنی بیرون رفته و نمی‌شود به پیش از آن برگشت.
refuse-computer-plays-on = رایانه تساوی نمی‌پذیرد. ادامه دهید، از `/game undo` استفاده کنید یا تسلیم شوید.
refuse-no-race = نتیجهٔ این بازی هنوز قطعی نیست.
refuse-hints-need-computer = راهنمایی فقط برای بازی‌هایی است که تنها با رایانه بازی می‌کنید. پس از پایان این بازی `/game analyze` را امتحان کنید.
refuse-nothing-to-review = آن بازی نوبتی برای بررسی ندارد.
refuse-download-failed = نتوانستم آن فایل را از دیسکورد بگیرم. لطفاً دوباره پیوستش کنید.
refuse-not-manager = تنظیمات سرور به دسترسی **Manage Server** نیاز دارد. تنظیمات خودتان در `/settings me` است.
refuse-not-in-server = من فقط در سرورها بازی می‌کنم.
refuse-bot-lacks = برای این کار در این کانال به دسترسی { $permissions } نیاز دارم. از یکی از ناظران بخواهید، یا کانال دیگری را امتحان کنید.
refuse-no-thread-here = نتوانستم اینجا رشته بسازم. با `thread:False` یا در کانال متنی دیگری امتحان کنید.
refuse-not-in-thread = عضو این رشتهٔ خصوصی نیستم و نمی‌توانم در آن صفحه بفرستم. اینجا مرا منشن کنید تا عضو شوم و دوباره امتحان کنید.
refuse-too-many-challenges = در این سرور { $limit } دعوت باز دارید که سقف مجاز است. اول یکی را لغو کنید.
refuse-too-many-games = در این سرور { $limit } بازی جاری دارید که سقف مجاز است. اول یکی را تمام کنید.
refuse-too-many-requests = بیش از ۳۰۰ درخواست در یک دقیقه فرستاده‌اید. فرصت بعدی: { $when }
refuse-too-many-pings = برای آن عضو دعوت‌ها و پیشنهادهای زیادی فرستاده‌اید که نپذیرفته است. فرصت بعدی: { $when }
refuse-too-many-reviews = سهم تحلیل این ساعت شما تمام شده است. فرصت بعدی: { $when }
refuse-too-many-imports = سهم بارگذاری این ساعت شما تمام شده است. فرصت بعدی: { $when }
refuse-busy = الان سرم خیلی شلوغ است و کاری انجام ندادم. لطفاً چند ثانیهٔ دیگر دوباره امتحان کنید.
refuse-one-at-a-time = هنوز مشغول راهنمایی، بازپخش یا تحلیل قبلی شما هستم. وقتی رسید دوباره بخواهید.

## Broken rules. Each ends the sentence of the first message.

illegal = حرکت { $word } ممکن نیست: { $rule }.
rule-game-over = بازی تمام شده است
rule-turn-over = نوبت پیش از آن کامل شده و هر بار فقط یک نوبت بازی می‌کنید
rule-unfinished = نوبت نیمه‌کاره مانده است
rule-unreadable = آن را به شکل یک حرکت نمی‌فهمم
rule-cannot-pass = فقط وقتی هیچ حرکتی ندارید می‌توانید از نوبت بگذرید
rule-wall-off-board = آن دیوار از صفحه بیرون می‌زند. نام هر دیوار، خانهٔ پایین و چپِ وسط آن است، از `a1` تا `h8`
rule-no-walls-left = دیواری برایتان نمانده است
rule-wall-overlaps = آن دیوار روی دیوار { $wall } می‌افتد
rule-wall-crosses = آن دیوار، دیوار { $wall } را قطع می‌کند
rule-wall-cuts-off = آن دیوار همهٔ مسیرهای { $player } به { $goal } را می‌بندد
rule-not-your-pawn = مهرهٔ شما در خانهٔ اولی که نوشته‌اید نیست
rule-square-taken = در آن خانه مهره‌ای هست
rule-wall-in-the-way = دیواری سر راه است
rule-edge-in-the-way = مهرهٔ شما در لبهٔ صفحه است
rule-two-pawns = پشت آن مهره، مهرهٔ سومی هست. پرش از روی دو مهره ممکن نیست و حرکت از کنار فقط وقتی مجاز است که پشت مهره دیوار یا لبهٔ صفحه باشد
rule-jump-straight = خانهٔ پشت آن مهره خالی است، پس فقط می‌توانید مستقیم از رویش بپرید
rule-no-room-to-jump = پشت آن مهره دیوار یا لبهٔ صفحه است، پس به کنارش بروید
rule-out-of-reach = مهره یک خانه به بالا، پایین، چپ یا راست می‌رود
rule-cannot-leave = فقط کسی که هنوز در یک بازی چهارنفره است می‌تواند از آن بیرون برود
rule-not-from-a-dot = برای هل دادن، اول یکی از نقطه‌های بیرونی و بعد گرهِ پس از آن را بنویسید
rule-not-a-line = آن دو گره روی یک خط بازی نیستند
rule-line-full = آن خط پر است و هیچ مهره‌ای نباید از صفحه بیرون هل داده شود
rule-which-dot = آن گره پر است، پس نقطه‌ای را هم که از آن هل می‌دهید بنویسید
rule-first-must-be-gipf = اولین مهرهٔ شما باید مهرهٔ گیپف باشد که با `G` در ابتدا نوشته می‌شود
rule-singles-only = اکنون فقط می‌توانید مهرهٔ معمولی وارد کنید
rule-row-due = اول باید تکلیف ردیف چهارتایی‌تان را روشن کنید
rule-no-row = ردیف چهارتایی‌ای برای برداشتن ندارید
rule-not-a-row = آن گره‌ها یکی از ردیف‌های شما نیستند
rule-singles-stay = همهٔ مهره‌های معمولی ردیف باید برداشته شوند، از جمله { $spots }
rule-which-removal = این با چند برداشتن مختلف جور است، پس گره‌هایی را که خالی می‌شوند بنویسید
rule-cannot-keep = فقط ردیفی می‌تواند بماند که همهٔ مهره‌هایش گیپف باشند
rule-enter-due = اول باید مهره‌ای از ذخیره‌تان وارد کنید
rule-slide-due = اکنون باید یک مهره را حرکت دهید و مبدأ و مقصدش را بنویسید
rule-prize-due = اکنون باید جایزه‌تان را بگذارید
rule-not-front-row = مهره در ردیف جلویی خودتان وارد می‌شود
rule-point-taken = در { $point } مهره‌ای سر راه است
rule-not-your-piece = در { $point } مهره‌ای ندارید

## Importing

import-too-large = آن فایل از { $kib } کیلوبایت بزرگ‌تر است و هیچ بازی‌ای این‌قدر جا نمی‌گیرد.
import-not-text = آن فایل متنی نیست. حرکت‌ها را به شکل متن ساده ذخیره کنید.
import-no-moves = در آن فایل حرکتی پیدا نکردم.
import-too-long = آن بازی از سقف { $turns } نوبت طولانی‌تر است.
import-several-games = در آن فایل بیش از یک بازی هست. هر بار یکی را بفرستید.
import-unclosed-comment = در آن فایل توضیحی با آکولاد باز شده و بسته نشده است.
import-unknown-variant = بازی { $name } را نمی‌شناسم. این‌ها را می‌شناسم: { $variants }.
import-which-variant = نمی‌توانم بفهمم این کدام‌یک از { $variants } است. در خط اول فایل چیزی مانند { $tag } بنویسید.
import-illegal = در { $variant }، نوبت { $number } (دور { $round }) یعنی { $word } ممکن نیست: { $rule }.

## Replays and analysis

replay-title = بازی **{ $variant }**: { $players }
replay-start = آغاز بازی.
replay-turn = نوبت { $number } از { $total }: { $what }
replay-alt = پویانمایی کل بازی. پایانش چنین است: { $position }
replay-play-on = می‌توانید از وضعیت آخر، دوستانه ادامه دهید. طرفی که نوبتش است با شماست.
review-progress = 🔍 در حال بررسی نوبت { $number } از { $total }…
review-title = 🔍 **چه کسی جلو بود**، نوبت به نوبت، از نگاه رایانه.
review-found = حلقه‌ها نوبت‌های سرنوشت‌ساز را نشان می‌دهند. هر کدام با یک حرکت بهتر در ادامه می‌آید.
review-clean = هیچ نوبتی به‌تنهایی سرنوشت این بازی را رقم نزد.
review-alt = نمودار بخت هر بازیکن، از صفر تا صد درصد، در طول { $total } نوبت.
review-mistake = **نوبت { $number }.** { $what } · حرکت بهتر { $better } بود که در تصویر می‌بینید. حدود { $cost } درصد بخت برد از دست رفت.

## Lists

games-title = **بازی‌های شما در این سرور**
games-none = در این سرور بازی جاری ندارید. برای شروع `/help` را ببینید.
games-yours = 🟢 **نوبت شما**
games-theirs = ⏳ در انتظار
games-against = { $variant } با { $players }
games-due = مهلت: { $when }
history-title = **بازی‌های تمام‌شده**
history-title-of = **بازی‌های تمام‌شدهٔ { $player }**
history-none = بازی تمام‌شده‌ای برای نمایش نیست.
history-won = برد **{ $winner }** برابر { $others }
history-drawn = تساوی { $players }
history-no-result = بی‌نتیجه میان { $players }
history-replay = برای بازپخش هر بازی، شناسه‌اش را بزنید.
leaderboard-title = **جدول رده‌بندی { $variant }**
leaderboard-none = هنوز کسی امتیاز ندارد. با یک بازی امتیازی میان آدم‌ها امتیاز می‌گیرید.
leaderboard-row = رتبهٔ { $rank }: **{ $player }** · { $rating } · { $games }
leaderboard-note = علامت پرسش یعنی امتیاز هنوز موقت است.
stats-title = **نتایج { $player }**
stats-none = این بازیکن هنوز در این سرور بازی‌ای را تمام نکرده است.
stats-tally = { $won } برد، { $drew } تساوی، { $lost } باخت
stats-rating = امتیاز { $rating }
stats-streak-won = روند کنونی: { $count } برد پیاپی
stats-streak-drew = روند کنونی: { $count } تساوی پیاپی
stats-streak-lost = روند کنونی: { $count } باخت پیاپی
stats-head-to-head = در برابر شما: { $tally }
stats-plot = نمودار، امتیاز { $variant } را پس از هر بازی نشان می‌دهد.
stats-alt = نمودار امتیاز، از { $first } تا { $last }.
page-number = صفحهٔ { $number }

## Settings and help

settings-on = روشن
settings-off = خاموش
settings-follows = { $language }، مانند این سرور
settings-me =
    {"**"}تنظیمات شما**
    زبان (`language`): { $language }
    اعلان‌ها (`pings`): { $pings }
    پیش‌نمایش پیش از ثبت نوبت (`confirm`): { $confirm }
    شرح متنی صفحه (`text-board`): { $text }
    -# برای تغییر هر کدام، آن را به `/settings me` بدهید.
settings-server =
    {"**"}تنظیمات این سرور**
    زبان پیام‌های عمومی (`language`): { $language }
    ساعت پیش‌فرض (`clock`): { $clock }
    هر بازی در رشتهٔ خودش (`threads`): { $threads }
    قوانین پیش‌فرض `/gipf` (`gipf-rules`): { $rules }
    -# برای تغییر هر کدام، آن را به `/settings server` بدهید.
help =
    {"**"}کریدور و گیپف، با سرعت خودتان**
    ۱. با `/quoridor challenge` یا `/gipf challenge` کسی را دعوت کنید. اگر نام کسی را نبرید، هر کسی می‌تواند بپذیرد.
    ۲. نوبتتان که شد، با تصویر صفحه خبرتان می‌کنم. دکمه‌ها را بزنید، پیش‌نمایش را ببینید و تأیید کنید.
    ۳. همین! هر نوبت می‌تواند چند روز طول بکشد و هیچ حرکتی گم نمی‌شود.

    {"**"}تازه‌واردید؟** یکی از آموزش‌های زیر را بزنید و بعد با `/quoridor computer` یا `/gipf computer` تمرین کنید.
    {"**"}هنگام بازی:** تساوی با `/game draw`، پس گرفتن حرکت با `/game undo`، توقف با `/game pause` و تسلیم با `resign`.
    {"**"}پس از بازی:** `/game replay`، `/game analyze`، `/history`، `/stats`، `/leaderboard`.
    {"**"}برای خودتان:** فهرست بازی‌هایتان در `/games` است و زبان و اعلان‌ها در `/settings me`.

## Lessons

lesson-heading = آموزش **{ $variant }** · { $page } از { $pages }
lesson-quoridor-goal =
    زودتر از دیگران مهره‌تان را به **یکی از خانه‌های ضلع مقابل** برسانید. مقصد شما به رنگ و با شکل مهره‌تان مشخص شده است.
    در هر نوبت یک کار می‌کنید: حرکت مهره یا گذاشتن دیوار. مهره یک خانه به بالا، پایین، چپ یا راست می‌رود؛ نقطه‌های سبز را ببینید.
lesson-quoridor-walls =
    هر دیوار به درازای دو خانه است و در شیار می‌نشیند. هیچ مهره‌ای از آن رد نمی‌شود و تا آخر سر جایش می‌ماند. هر بازیکن ده دیوار دارد و در بازی چهارنفره پنج تا.
    اینجا دیوار `e3h` نارنجی راه آبی را بسته است. از چهار خانهٔ دور دیوار، خانهٔ پایینِ سمت چپ نام آن است. پس از آن `h` برای افقی یا `v` برای عمودی می‌آید.
lesson-quoridor-path =
    دیوارها نباید روی هم بیفتند یا از هم بگذرند، و **برای هر مهره باید مسیری تا مقصد بماند**.
    نشانه‌های سبز جاهایی است که هنوز دیوار افقی می‌شود گذاشت. جای `e7h` نشانه ندارد، چون نارنجی را زندانی می‌کند. می‌توانید مسیر را دراز کنید، اما نمی‌توانید ببندید.
lesson-quoridor-jump =
    اگر مهرهٔ دیگری درست کنار مهرهٔ شما باشد و میانتان دیواری نباشد، می‌توانید **مستقیم از رویش بپرید**.
    اینجا آبی می‌تواند از روی نارنجی به `e7` بپرد و یک گام جلو بیفتد.
lesson-quoridor-side-step =
    اگر پشت آن مهره دیوار یا لبهٔ صفحه باشد، به جای پرش می‌توانید **به یکی از دو خانهٔ کنارش بروید**. جز این، حرکت موربی در بازی نیست.
    اینجا آبی می‌تواند به `d6` یا `f6` برود.
lesson-quoridor-four =
    در بازی چهارنفره نوبت ساعت‌گرد می‌چرخد. از روی دو مهره نمی‌شود پرید و اگر پشت مهرهٔ روبه‌رو مهرهٔ سومی باشد، حرکت از کنار هم مجاز نیست.
    اگر هیچ کاری نتوانید بکنید، نوبتتان را رد می‌کنم. اگر تسلیم شوید، مهره‌تان برداشته می‌شود، دیوارهایتان می‌مانند و بقیه ادامه می‌دهند.
lesson-gipf-push =
    در هر نوبت مهره‌ای از ذخیره برمی‌دارید و آن را **از یک نقطهٔ بیرونی** یک گره در امتداد خط به داخل هل می‌دهید. پیکان‌ها راه‌های ورود را نشان می‌دهند.
    اگر مهره‌ای برای وارد کردن نداشته باشید می‌بازید. پس هدف این است که مهره‌های خودتان را پس بگیرید و مهره‌های حریف را بگیرید.
lesson-gipf-chain =
    اگر گرهٔ اول پر باشد، مهرهٔ تازه **همهٔ زنجیره را** از هر رنگی که باشد یک گره جلو می‌برد. مهره‌های حلقه‌دار همین حالا جابه‌جا شده‌اند.
    هیچ مهره‌ای از صفحه بیرون هل داده نمی‌شود، پس به خط پر نمی‌شود وارد شد.
lesson-gipf-row =
    {"**"}چهار مهرهٔ پشت هم از رنگ شما** بی‌درنگ برداشته می‌شوند و به ذخیره‌تان برمی‌گردند، هر که ردیف را ساخته باشد.
    هر مهره‌ای هم که بی‌فاصله در ادامهٔ ردیف باشد برداشته می‌شود. مهره‌های حریف **برای همیشه گرفته می‌شوند**، مانند مهرهٔ سیاه ضربدرخوردهٔ این تصویر.
lesson-gipf-crossing =
    اگر دو ردیف شما **یکدیگر را قطع کنند**، خودتان انتخاب می‌کنید کدام برداشته شود. دیگری می‌شکند و روی صفحه می‌ماند. مهرهٔ ضربدرخورده در هر دو ردیف است.
    اگر یک حرکت برای هر دو بازیکن ردیف بسازد، اول حرکت‌کننده برمی‌دارد. حریف اگر ردیفش مانده باشد، پیش از حرکتش آن را برمی‌دارد.
lesson-gipf-pieces =
    مهره‌هایی که نوار طلایی دارند **مهرهٔ گیپف** هستند. مانند بقیه جابه‌جا می‌شوند و در ذخیره دو مهره به حساب می‌آیند. **اگر آخری را از دست بدهید می‌بازید.**
    هنگام برداشتن ردیف، برای هر مهرهٔ گیپفِ آن تصمیم می‌گیرید که برود یا بماند. معمولاً مال خودتان را می‌گذارید و مال حریف را می‌گیرید.
lesson-gipf-tournament =
    بازی مسابقه‌ای روی صفحهٔ خالی و با ۱۸ مهره برای هر نفر شروع می‌شود. **اولین مهرهٔ شما باید مهرهٔ گیپف باشد.** تا وقتی مهرهٔ معمولی وارد نکرده‌اید می‌توانید باز هم مهرهٔ گیپف وارد کنید.
    ردیفی که فقط مهرهٔ گیپف دارد می‌تواند روی صفحه بماند.
lesson-battle-board =
    گیپف نبرد روی تختهٔ گیپف بازی می‌شود، اما **گیپف رسمی نیست**: مهره‌ها حرکت می‌کنند و یکدیگر را از لبه بیرون می‌اندازند.
    هر طرف نُه مهره روی صفحه و سه مهرهٔ گیپف با نوار طلایی در ذخیره دارد. هر نوبت تا سه گام دارد و از هیچ‌کدام نمی‌شود گذشت: **وارد کردن، حرکت، گذاشتن جایزه**.
lesson-battle-enter =
    {"**"}وارد کردن.** اگر ذخیره دارید و در ردیف جلویی‌تان گرهی خالی است، مهره‌ای آنجا بگذارید. مهره‌های معمولی پیش از مهره‌های گیپف وارد می‌شوند.
    ردیف جلویی در آغاز پر است، پس وارد کردن می‌ماند تا جا باز شود. اینجا سفید تازه مهره‌ای در `a1` گذاشته است.
lesson-battle-slide =
    {"**"}حرکت.** یک مهره را در خط مستقیم و از روی گره‌های خالی، **هر قدر که می‌خواهید** حرکت دهید. کوتاه‌ترین حرکت یک گره است. گره‌های سبز و قرمز جاهایی است که این مهره می‌تواند بایستد.
    اگر هیچ‌یک از مهره‌هایتان نتواند حرکت کند، از این گام می‌گذرم.
lesson-battle-eject =
    {"**"}بیرون انداختن.** درست پیش از مهرهٔ حریف بایستید. اگر همهٔ گره‌ها **از آنجا تا انتهای خط** پر باشند، همهٔ آن زنجیره، حتی مهره‌های خودتان، از صفحه بیرون می‌افتد. مهره‌ای که حرکت کرده می‌ماند.
    ضربدرها جای مهره‌های بیرون‌افتاده را نشان می‌دهند.
lesson-battle-prize =
    هر مهرهٔ معمولی حریف که بیرون بیندازید **جایزهٔ** شماست. در هر نوبت باید یک جایزه را به شکل مهرهٔ گیپف خودتان روی یک گرهٔ خالی دلخواه بگذارید.
    مهره‌های بیرون‌افتادهٔ خودتان و مهره‌های گیپف حریف به شکل مهرهٔ معمولی به ذخیرهٔ صاحبشان برمی‌گردند.
lesson-battle-end =
    اگر مهره‌ای روی صفحه نداشته باشید **می‌بازید**. همین‌طور اگر نوبت را با ذخیرهٔ خالی شروع کنید و مهرهٔ گیپفی روی صفحه، یا حرکتی، نداشته باشید.
    پس از ۴۰ نوبت بدون بیرون انداختن، یا ۳۰۰ نوبت در کل، هر که مهرهٔ بیشتری دارد برنده است.
    سفید از همان نوبت اول می‌تواند مهره بیرون بیندازد و برتری جدی دارد. برای همین در دست بعد رنگ‌ها عوض می‌شوند و بازی دوستانه است، مگر خودتان امتیازی بخواهید.

## The terminal

terminal-intro = در هر خط یک نوبت بنویسید، یا `quit`. تصویر صفحه در { $file } است.

## Buttons

button-accept = می‌پذیرم
button-decline = نمی‌پذیرم
button-cancel = لغو
button-add-computer = افزودن رایانه
button-rules = قوانین
button-confirm = تأیید
button-back = بازگشت
button-play = بازی کنید
button-hint = راهنمایی
button-skip-race = رفتن به نتیجه
button-rematch = یک دست دیگر
button-replay = بازپخش
button-analyze = تحلیل
button-claim = ادعای برد
button-remove = حذف بازیکن
button-give-time = وقت بیشتر
button-previous = قبلی
button-next = بعدی
button-first = آغاز
button-last = پایان
button-play-on = ادامهٔ بازی
button-play-on-computer = ادامه با رایانه
button-other-language = English
button-horizontal-wall = دیوار افقی
button-vertical-wall = دیوار عمودی
button-up-left = بالا چپ
button-up = بالا
button-up-right = بالا راست
button-down-left = پایین چپ
button-down = پایین
button-down-right = پایین راست
button-take = برداشتن { $spot }
button-leave = ماندن { $spot }
button-keep = بماند
button-enter = ورود { $point }
button-pass = گذشتن

## Slash commands

command-quoridor = کریدور: مهره‌تان را به ضلع مقابل برسانید و جلوی دیگران دیوار بگذارید
command-gipf = بازی روی تختهٔ گیپف
command-game = پیشنهادها، فایل بازی و بازپخش
command-settings = تنظیمات شما و این سرور
command-quoridor-challenge = دعوت از یک نفر، یا از همه، به بازی
command-gipf-challenge = دعوت از یک نفر، یا از همه، به بازی
command-quoridor-computer = بازی با رایانه
command-gipf-computer = بازی با رایانه
command-quoridor-move = نوشتن حرکت به جای زدن دکمه
command-gipf-move = نوشتن حرکت به جای زدن دکمه
command-quoridor-board = فرستادن دوبارهٔ صفحهٔ بازی این کانال
command-gipf-board = فرستادن دوبارهٔ صفحهٔ بازی این کانال
command-quoridor-resign = تسلیم شدن در بازی این کانال
command-gipf-resign = تسلیم شدن در بازی این کانال
command-quoridor-rules = آموزش قوانین با چند تصویر
command-gipf-rules = آموزش قوانین با چند تصویر
command-game-export = گرفتن حرکت‌های یک بازی در یک فایل متنی
command-game-draw = پیشنهاد تساوی
command-game-undo = درخواست پس گرفتن آخرین نوبتتان
command-game-pause = درخواست توقف ساعت‌ها برای مدتی
command-game-give-time = از نو شروع کردن وقت بازیکنی که منتظرش هستید
command-game-end = لغو بازی بدون نتیجه
command-game-hint = دیدن حرکتی که رایانه به جای شما می‌کرد
command-game-analyze = تحلیل بازی تمام‌شده: چه کسی جلو بود و چه چیزی نتیجه را رقم زد
command-game-replay = بازپخش یک بازی
command-game-import = بازپخش بازی از یک فایل و ادامه دادن آن
command-games = بازی‌های جاری شما در این سرور
command-history = بازی‌های تمام‌شدهٔ این سرور
command-stats = نتایج و امتیازهای یک بازیکن
command-leaderboard = بهترین بازیکنان این سرور
command-settings-me = دیدن یا تغییر تنظیمات خودتان
command-settings-server = دیدن یا تغییر تنظیمات این سرور (برای مدیران)
command-settings-forget-me = تسلیم در همهٔ بازی‌ها و پاک کردن داده‌های شما
command-help = از کجا شروع کنم؟
option-opponent = حریف شما. خالی بگذارید تا هر کسی بتواند بپذیرد
option-opponent2 = حریف دوم، برای بازی چهارنفره
option-opponent3 = حریف سوم، برای بازی چهارنفره
option-players = تعداد بازیکنان
option-first = چه کسی شروع کند (اگر انتخاب نکنید، با قرعه‌کشی)
option-clock = وقت هر نوبت، مانند «۱۲ ساعت»، «۳ روز» یا «بدون ساعت»
option-thread = بازی در یک رشتهٔ تازه
option-rated = بازی در امتیازها حساب شود یا نه
option-rules = کدام قوانین
option-level = قدرت رایانه
option-move = کل نوبت شما. از پیشنهادها انتخاب کنید یا گام‌ها را با «؛» جدا کنید
option-id = شناسهٔ زیر صفحهٔ بازی. برای بازی این کانال خالی بگذارید
option-duration = برای چه مدت، مانند «۱۲ ساعت» یا «۷ روز»
option-file = فایل متنی بازی یا فهرست حرکت‌ها
option-player = بازی‌های چه کسی
option-variant = کدام بازی
option-language = انگلیسی یا فارسی
option-pings = وقتی بازی‌ای منتظر شماست اعلان بگیرید
option-confirm = پیش از ثبت نوبت، پیش‌نمایش ببینید
option-text-board = شرح متنی هر صفحه، برای صفحه‌خوان‌ها
option-threads = هر بازی تازه در رشتهٔ خودش انجام شود
option-gipf-rules = قوانینی که گیپف به‌طور پیش‌فرض با آن بازی می‌شود
choice-first-me = من
choice-first-opponent = حریفم
choice-first-random = قرعه‌کشی
choice-players-2 = دونفره
choice-players-4 = چهارنفره
choice-rules-battle = نبرد: حرکت و بیرون انداختن (بازی برگهٔ قوانین فارسی)
choice-rules-basic = پایه: ساده‌ترین شکل گیپف رسمی
choice-rules-standard = استاندارد: گیپف رسمی با مهره‌های گیپف
choice-rules-tournament = مسابقه‌ای: گیپف رسمی از صفحهٔ خالی
choice-level-1 = ۱: تازه‌کار
choice-level-2 = ۲: تفننی
choice-level-3 = ۳: باتجربه
choice-level-4 = ۴: قوی
choice-level-5 = ۵: تمام توان
choice-unfinished = { $turn } (ادامه دارد)
