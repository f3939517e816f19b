### Persian, written by a language model. It has the messages and arguments of en.ftl.
### Arguments and `code` are isolated when the file is loaded, so it needs no direction marks.

## Names

variant-quoridor = کریدور
variant-quoridor4 = کریدور چهارنفره
variant-gipf-battle = نبرد گیپف
variant-gipf-basic = گیپف پایه
variant-gipf-standard = گیپف استاندارد
variant-gipf-tournament = گیپف مسابقه‌ای
colour-blue = آبی
colour-orange = نارنجی
colour-green = سبز
colour-red = قرمز
colour-white = سفید
colour-black = سیاه
goal-up = ضلع بالا
goal-down = ضلع پایین
goal-left = ضلع چپ
goal-right = ضلع راست
player-computer = رایانه (سطح { $level })
player-nobody = کاربر حذف‌شده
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
clock-none = بدون محدودیت زمانی
clock-per-turn = هر نوبت { $span }
clock-bank = در مجموع { $start }، به‌علاوهٔ { $increment } برای هر نوبت
span-none = هیچ
rated = با ریتینگ
unrated = دوستانه
unrated-too-short = دوستانه، چون بازی پیش از دو نوبتِ دو بازیکن تمام شد
unrated-too-many = دوستانه، چون امروز { $limit } بازی با ریتینگ با هم کرده‌اید
rating-settled = { $points }
rating-provisional = { $points } (موقت)
rating-rose = ریتینگ { $rating }، { $points } تا بالاتر
rating-fell = ریتینگ { $rating }، { $points } تا پایین‌تر
game-id = بازی { $id }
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

challenge-named = 📨 **{ $host }**، { $guests } را به یک دست **{ $variant }** دعوت کرده است.
challenge-open = 🎲 **{ $host }** برای **{ $variant }** حریف می‌خواهد. هر کسی می‌تواند بپذیرد.
challenge-rematch = 📨 **{ $host }** می‌خواهد با { $guests } یک دست دیگر **{ $variant }** بازی کند.
challenge-battle-note = مهره‌ها حرکت می‌کنند و یکدیگر را بیرون می‌اندازند. این بازی با گیپف اصلی فرق دارد.
challenge-swap-note = 🔁 پس از اولین نوبت سفید، بازیکن دوم می‌تواند رنگ‌ها را عوض کند و خودش با سفید بازی کند.
challenge-imported = بازی از یک فایل و پس از نوبت { $turns } ادامه پیدا می‌کند.
challenge-lapses = پایان اعتبار این دعوت: { $when }
challenge-ratings = ریتینگ‌ها: { $ratings }
challenge-accepted = بازی **{ $variant }** میان { $players } شروع شد.
challenge-cancelled = دعوت به { $variant } لغو شد.
challenge-cancelled-by = دعوت به { $variant } را **{ $player }** لغو کرد.
challenge-declined = دعوت به { $variant } پذیرفته نشد.
challenge-declined-by = دعوت به { $variant } را **{ $player }** نپذیرفت.
challenge-lapsed = کسی دعوت به { $variant } را به‌موقع نپذیرفت و این کانال دوباره آزاد است.
chair-open = ⬜ جای خالی
chair-invited = ⏳ در انتظار { $player }
chair-taken = ✅ آماده: { $player }
starts-by-lot = شروع با قرعه‌کشی
starts-player = شروع با { $player }
starts-taker = شروع با کسی که بپذیرد
busy-playing = اینجا { $players } مشغول بازی { $variant } هستند.
busy-waiting = اینجا { $players } برای { $variant } منتظر حریف است.
thread-name = { $variant }: { $players }
opened-here = دعوتتان در همین کانال گذاشته می‌شود.
opened-game = بازی شروع شد. موفق باشید!
opened-in-thread = بازی شما در این ترد انجام می‌شود: { $thread }
opened-thread-later = دیسکورد هنوز ترد بازی شما را نساخته است. به تلاش ادامه می‌دهم و دعوت را همان‌جا می‌فرستم.
opened-rematch = دست بعدی در { $channel } است.
play-learn = برای یادگیری قوانین، روی یک بازی بزنید. برای بهتر بازی کردن، از فهرست‌های پایین یک ترفند انتخاب کنید.
play-whom = {"**"}{ $variant }** را با چه کسی بازی می‌کنید؟
play-level = رایانهٔ سطح { $level }
play-usual-clock = مهلت معمول این سرور
play-in-servers = برای دعوت از دیگران، در یک سرور «بازی» را بزنید.
play-match = با او بازی می‌کنید یا دعوت خودتان را می‌فرستید؟
opened-joined = بازی در { $channel } شروع شد.
opened-seated = جای شما در { $channel } محفوظ است. بقیه که بیایند بازی شروع می‌شود.

## Boards

board-your-turn = { $player }، نوبت شماست.
board-to-move = نوبت **{ $player }** است.
board-own-turn = {"**"}نوبت شماست.**
board-own-turn-against = {"**"}نوبت شماست**، مقابل { $players }
board-waiting = { $count } بازی مانده
board-played = ✅ { $turn } ثبت شد
board-turn-taken = آن نوبت پیش‌تر بازی شده بود
board-undone = ↩️ بازی به اینجا برگشت.
board-earlier = پیش از آن: { $turns }
board-bank = { $left } وقت دارد
board-away = 🏖️ در مرخصی تا { $time }
old-start = بازی با نوبت { $player } شروع شد.
old-turn = نوبت { $number }، حرکت { $player }: { $turn }
old-turns = نوبت‌های { $first } تا { $last }: { $turns }
old-undone = ↩️ بازی به نوبت { $number } برگردانده شد.
old-swapped = 🔁 { $player } رنگ سفید را انتخاب کرد.
board-seat = { $mark } **{ $player }**: { $about }
board-turn-number = نوبت { $number }
board-countdown =
    ⚠️ { $turns } نوبت تا شمارش مهره‌ها
    آن‌وقت هر کس مهرهٔ بیشتری داشته باشد می‌برد.
board-starving =
    ⚠️ { $colour } فقط یک ذخیره دارد.
    هر کس نوبتش را بدون ذخیره و بدون مهرهٔ گیپف روی صفحه شروع کند می‌بازد.
board-starved =
    ⚠️ { $colour } در آستانهٔ باخت است.
    نه ذخیره دارد و نه مهرهٔ گیپفی روی صفحه، و اگر نوبتش همین‌طور شروع شود می‌بازد.
board-swap-ahead = 🔁 سیاه می‌تواند رنگ را عوض کند.
board-swap-now = 🔁 حرکت کنید یا «تعویض رنگ» بزنید.
board-swapped = { $player } پس از { $turn } سفید را برداشت.
board-forced = حرکت اجباری { $turn } انجام شد.
board-how-pawn = حرکت کنید یا دیوار بگذارید.
board-how-push = مهرهٔ تازه را به کدام سو هل می‌دهید؟
board-how-enter = مهرهٔ تازه از کجا وارد شود؟
turn-played = حرکت { $player }: { $turn }
turn-removed = حرکت { $player }: { $turn }، که { $pieces } را از صفحه بیرون برد.
turn-pieces-of = { $count } مهرهٔ { $player }
turn-pieces-returned = { $count } مهرهٔ { $player } (بازگشت به ذخیره)
turn-shortened = { $start } … { $end }
turn-left = { $player } از بازی بیرون رفت.
deadline = ⏱️ مهلت: { $when }
deadline-overdue = ⌛ وقت تمام؛ پایان: { $when }
deadline-paused = ⏸️ متوقف؛ مهلت: { $when }
deadline-held = ⏸️ مسابقه متوقف است؛ حرکت آزاد است.
deadline-away = 🏖️ در مرخصی؛ مهلت: { $when }
board-paused-until = ⏸️ زمان بازی تا { $time } متوقف است.
holds-left = از بازی بیرون رفته
holds-walls =
    { $count ->
        [0] بدون دیوار
       *[other] { $count } دیوار
    }
holds-goal = به‌سوی { $goal }
holds-reserve =
    { $count ->
        [0] بدون ذخیره
       *[other] { $count } مهره در ذخیره
    }
holds-gipf-pieces =
    { $count ->
        [0] بدون گیپف روی صفحه
       *[other] { $count } گیپف روی صفحه
    }
holds-gipf-reserve =
    { $ordinary ->
        [0] { $gipf ->
            [0] بدون ذخیره
           *[other] { $gipf } گیپف در ذخیره
        }
       *[other] { $gipf ->
            [0] { $ordinary } مهرهٔ معمولی در ذخیره
           *[other] { $ordinary } مهرهٔ معمولی و { $gipf } گیپف در ذخیره
        }
    }
holds-lost = { $count } ازدست‌رفته
holds-prizes = { $count } جایزه
holds-in-all = روی هم { $count } مهره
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
end-reached-goal = { $winner } به مقصد رسید.
end-others-left = بقیه از بازی بیرون رفتند.
end-empty-reserve = { $loser } دیگر مهره‌ای برای وارد کردن ندارد.
end-last-gipf-piece = { $loser } دیگر مهرهٔ گیپفی روی صفحه ندارد.
end-wiped-out = { $loser } دیگر مهره‌ای روی صفحه ندارد.
end-starved = { $loser } نه ذخیره دارد و نه مهرهٔ گیپفی روی صفحه.
end-stuck = { $loser } نه ذخیره دارد و نه مهره‌ای که بتواند حرکت کند.
end-no-ejections = چهل نوبت هیچ مهره‌ای بیرون نیفتاد، پس مهره‌ها شمرده شدند.
end-no-thread = ساختن ترد بازی ممکن نشد.
end-fair-play = این بازی به یک بازیِ در جریان با حریف انسانی خیلی نزدیک شد و رایانه ادامه نداد.
end-battle-limit = سیصد نوبت بازی شد، پس مهره‌ها شمرده شدند.
end-resigned = { $player } تسلیم شد.
end-forfeited = داور { $player } را بازنده اعلام کرد.
end-withdrew = { $player } دیگر در این رقابت نیست.
end-annulled = داور بازی را باطل کرد.
end-ruled = این نتیجه را داور تعیین کرده است.
end-unpaired = با اصلاح یکی از نتیجه‌های مسابقات، این بازی دیگر جزو آن نیست.
end-left-server = { $player } از سرور رفته است.
end-out-of-time = وقت { $player } تمام شد.
end-called-off = { $player } در دور اول بازی را لغو کرد.
end-never-moved = پیش از آنکه هر دو بازیکن حرکتی کرده باشند، وقت { $player } تمام شد.
end-draw-agreed = بازیکنان بر سر تساوی توافق کردند.
end-turn-limit = بازی به سقف { $turns } نوبت رسید.
end-race-skipped = برنده معلوم بود و بازیکنان توافق کردند بازی همین‌جا تمام شود.
end-moderator = داور بازی را لغو کرد.
end-abandoned = بیش از پنج هفته کسی حرکتی نکرد.
end-channel-deleted = کانال بازی پاک شد.
end-only-computers = جز رایانه کسی در بازی نماند.

## Notices and offers

notice-reminder = ⏰ { $player }، وقت این نوبت شما رو به پایان است: { $when }
notice-overdue = ⌛ وقت { $player } تمام شده، اما تا کسی اتمام وقت را اعلام نکرده می‌تواند حرکت کند. { $waiting }: اتمام وقت را اعلام کنید یا وقت بیشتری بدهید. اگر کسی کاری نکند، خودم اعلام می‌کنم: { $when }
notice-was-overdue = ⌛ اینجا وقت { $player } تمام شده بود.
notice-unopened = یکی از شما هنوز حرکتی نکرده، پس با اعلام اتمام وقت، بازی بی‌نتیجه لغو می‌شود.
notice-needs-claim = ⌛ وقت { $player } تمام شده، اما تا برد ثبت نشده می‌تواند حرکت کند. { $waiting }: هنوز کسی حرکت نکرده، پس برای بردن باید خودتان دکمه را بزنید. وگرنه بازی { $when } بدون امتیاز برای هر دو تمام می‌شود.
notice-timed-out = ⌛ وقت { $player } تمام شد و از بازی بیرون رفت.
notice-idle = 💤 { $player }، این بازی ۳۰ روز است که منتظر حرکت شماست. زمان بسته شدن بازی، اگر حرکت نکنید: { $when }
notice-time-given = ⏱️ { $giver } به { $player } { $span } وقت اضافه داد.
notice-clock-restarted = ⏱️ { $giver } مهلت { $player } را از نو شروع کرد.
notice-restored = ♻️ { $players }: میزبان ربات ناچار شد نسخهٔ پشتیبان را برگرداند. متأسفانه حرکت‌های بعدی این بازی و نتیجهٔ احتمالی آن از دست رفته است. بازی از صفحهٔ بعد ادامه دارد و مهلت این نوبت از نو شروع می‌شود.
notice-no-thread = نتوانستم برای بازی { $variant } ترد بسازم، پس لغو شد. لطفاً دوباره دعوت بفرستید.
notice-declined = { $host }، دعوت شما به { $variant } پذیرفته نشد.
notice-seat-declined = { $host }، یک نفر دعوت شما به { $variant } را نپذیرفت و جایش برای همه باز شد.
offer-draw = 🤝 **{ $player }** پیشنهاد تساوی می‌دهد.
offer-undo = ↩️ **{ $player }** می‌خواهد آخرین نوبتش را پس بگیرد.
offer-pause = ⏸️ **{ $player }** درخواست کرده زمان بازی به مدت { $span } متوقف شود.
offer-resume = ▶️ **{ $player }** می‌خواهد توقف همین حالا تمام شود.
offer-race = 🏁 دیواری نمانده و اگر کسی اشتباه نکند، { $winner } زودتر می‌رسد. **{ $player }** پیشنهاد می‌دهد یک‌راست به این نتیجه برسید.
offer-awaits = { $players }، موافقید؟ این پیشنهاد با حرکت بعدی باطل می‌شود.
offer-awaits-draw = { $players }، موافقید؟ اگر حرکت کنید، پیشنهاد رد می‌شود.
offer-awaits-pause = { $players }، موافقید؟
offer-lapsed = این پیشنهاد باطل شد.
offer-accepted = پیشنهاد پذیرفته شد.
offer-declined = پیشنهاد پذیرفته نشد.
offer-withdrawn = پیشنهاد پس گرفته شد.
declined-draw = { $asker }، { $player } تساوی را نپذیرفت.
declined-undo = { $asker }، { $player } پس گرفتن حرکت را نپذیرفت.
declined-pause = { $asker }، { $player } توقف زمان بازی را نپذیرفت.
declined-resume = { $asker }، { $player } می‌خواهد توقف ادامه پیدا کند.
declined-race = { $asker }، { $player } می‌خواهد بازی را تا آخر ادامه دهد.

## Building a turn

builder-incomplete = نوبت شما هنوز کامل نیست و حرکتی ثبت نشد.
builder-so-far = تا اینجا: { $turn }
builder-preview = حرکت شما: { $turn }
builder-hint = 💡 پیشنهاد رایانه: { $turn }
builder-wins = با این حرکت برنده می‌شوید.
builder-path-stays = مسیر { $side } همان { $after } گام می‌ماند.
builder-path-grows = مسیر { $side } به‌جای { $before } گام، **{ $after }** گام می‌شود.
builder-removed = این حرکت { $pieces } را از صفحه بیرون می‌برد.
ask-pause = زمان بازی چه مدت متوقف شود؟ بقیه باید موافقت کنند.
builder-loses = ⚠️ با این حرکت بازی را می‌بازید.
ask-confirm = تا تأیید نکنید، حرکت ثبت نمی‌شود.
ask-pawn-or-wall = **مهره‌تان را به یکی از نقطه‌های سبز ببرید یا دیوار بگذارید.**
ask-files-covered =
    {"**"}دیوار جلوی کدام دو ستون را بگیرد؟**
    نشانه‌های سبز جای وسط دیوار را نشان می‌دهند.
ask-files-between =
    {"**"}میان کدام دو ستون؟**
    نشانه‌های سبز جای وسط دیوار را نشان می‌دهند.
ask-ranks-covered =
    {"**"}دیوار جلوی کدام دو ردیف را بگیرد؟**
    نشانه‌های سبز جای وسط دیوار را نشان می‌دهند.
ask-ranks-between =
    {"**"}میان کدام دو ردیف؟**
    نشانه‌های سبز جای وسط دیوار را نشان می‌دهند.
ask-direction = **مهرهٔ تازه را در کدام جهت هل می‌دهید؟**
ask-dot =
    {"**"}از کدام نقطهٔ سبز؟**
    پیکان نشان می‌دهد مهره از کجا وارد می‌شود.
ask-dot-and-kind =
    {"**"}از کدام نقطهٔ سبز؟**
    هر مهرهٔ گیپف دو مهره از ذخیره‌تان کم می‌کند. پس از اولین مهرهٔ معمولی، دیگر نمی‌توانید مهرهٔ گیپف وارد کنید.
ask-row =
    {"**"}کدام ردیف را برمی‌دارید؟**
    نام هر ردیف، دو سر آن است. مهرهٔ ضربدرخورده در هر حال برداشته می‌شود.
ask-row-or-keep =
    {"**"}ردیف شما فقط مهرهٔ گیپف دارد، پس می‌تواند بماند.**
    آن را نگه دارید، یا انتخابش کنید تا مهره بردارید.
ask-own-gipf =
    {"**"}مهرهٔ گیپف خودتان در { $spot } را برمی‌دارید؟**
    به شکل دو مهرهٔ معمولی به ذخیره‌تان برمی‌گردد. بیشتر بازیکنان می‌گذارند بماند.
ask-their-gipf =
    {"**"}مهرهٔ گیپف حریف در { $spot } را می‌گیرید؟**
    بیشتر بازیکنان آن را می‌گیرند.
ask-enter =
    {"**"}مهرهٔ بعدی‌تان از کجا وارد شود؟**
    یکی از گره‌های سبز ردیف جلویی را انتخاب کنید.
ask-piece = {"**"}یکی از مهره‌های سبز را حرکت دهید.**
ask-slide =
    {"**"}مهرهٔ { $from } به کجا برود؟**
    رفتن به گرهِ قرمز، مهره‌های ضربدرخورده را بیرون می‌اندازد.
ask-prize-row =
    {"**"}جایزه را در کدام ردیف می‌گذارید؟**
    جایزه به‌عنوان مهرهٔ گیپف شما روی هر گرهِ خالی که بخواهید قرار می‌گیرد.
ask-prize = **جایزه روی کدام گره برود؟**
due-pawn = مهرهٔ شما در { $square } است و می‌تواند به این خانه‌ها برود: { $moves }.
due-pawn-or-wall = مهرهٔ شما در { $square } است و می‌تواند به این خانه‌ها برود: { $moves }. می‌توانید دیوار هم بگذارید، مثل { $example }.
due-push = از یکی از نقطه‌های بیرونی مهره‌ای وارد کنید، مانند { $example }.
due-removal = باید یک ردیف را بردارید، مانند { $example }.
due-enter = مهره‌ای در ردیف جلویی‌تان وارد کنید، مانند { $example }.
due-slide = یک مهره را حرکت دهید، مانند { $example }.
due-prize = جایزه‌تان را روی یک گرهِ خالی بگذارید، مانند { $example }.

## Short answers

done-played = حرکت { $turn } ثبت شد.
done-next-game = ➡️ { $count } بازی منتظر شماست. بعدی در { $channel } است.
done-cannot-post = تا یکی از مدیران دسترسی { $permissions } را به من ندهد نمی‌توانم اینجا پیام بفرستم. بازی ذخیره شده و زمانش تا آن موقع متوقف است.
done-was-refused = دیسکورد پیام قبلی‌ام را اینجا نپذیرفت و دوباره امتحان می‌کنم. اگر صفحه نیامد، از یکی از مدیران بخواهید دسترسی مرا به این کانال بررسی کند. بازی ذخیره شده و زمانش تا آن موقع متوقف است.
done-reposted = دوباره می‌فرستم.
done-resigned = تسلیم شدید.
done-swapped = از این پس با سفید بازی می‌کنید.
done-ended = لغو شد.
done-offered = پیشنهادتان فرستاده می‌شود. برای پس گرفتنش، دکمهٔ خاکستری «{ $button }» را زیر آن بزنید.
done-agreed = انجام شد.
done-claimed = او از سرور رفته است، پس از بازی کنار گذاشته شد.
done-time-given = به او وقت بیشتری دادید.
done-nothing = چیزی تغییر نکرد.
done-forgotten = انجام شد. شناسه، نام، تنظیمات، ریتینگ‌ها و نتیجهٔ معماهای شما پاک شدند.
done-exported = فایل بازی { $id }.
done-downloaded = این فایل‌ها { $count } بازی دارند.
done-downloaded-newest = همهٔ بازی‌ها در یک فایل جا نشدند و این‌ها { $count } بازی آخر هستند. برای بازی‌های قدیمی‌تر، در `/history` بازیکن یا نوع بازی را انتخاب کنید.
done-shared-by = ارسال از { $player }
shared-in-part = فقط بازی‌هایی آمده که همهٔ اعضای این کانال اجازهٔ دیدنشان را دارند.
done-ruled = انجام شد. در گزارش داوری ثبت شد و اعلامش می‌کنم.
done-awaits-consent = با موافقت این بازیکنان اجرا می‌شود: { $players }.
done-consent-refused = موافقت نکردید، پس چیزی عوض نمی‌شود.
done-card-follows = کارت مسابقه تا لحظه‌ای دیگر همین‌جا می‌آید.
done-joined = در **{ $name }** ثبت‌نام کردید. بازی‌هایتان که شروع شد خبرتان می‌کنم.
done-joined-late = در **{ $name }** ثبت‌نام کردید و از دور بعد بازی می‌کنید. دورهای قبل امتیازی ندارند.
done-skipping = در دور { $round } از **{ $name }** بازی نمی‌کنید و امتیازی نمی‌گیرید. بعد از آن دوباره در قرعه هستید. بازی فعلی‌تان ادامه دارد.
done-not-skipping = در دور { $round } از **{ $name }** بازی می‌کنید.
done-edited = تغییر کرد و حالا این‌طور است:
done-edited-nothing = چیزی برای تغییر ننوشتید. الان این‌طور است:
done-new-clock = بازی‌هایی که شروع شده‌اند با همان مهلت قبلی ادامه دارند.
done-paused = {"**"}{ $name }** متوقف شد. تا `/director resume` زمان بازی‌ها نمی‌گذرد و دور تازه‌ای شروع نمی‌شود.
done-resumed = {"**"}{ $name }** ادامه دارد. هر بازی که تردش از دست رفته، با همان حرکت‌ها ترد تازه می‌گیرد.
done-left = ثبت‌نام شما در **{ $name }** لغو شد.
done-started = {"**"}{ $name }** شروع شد و تردهای بازی‌ها در حال ساخته شدن است.
done-rounds-cut = با این تعداد بازیکن فقط { $rounds } دور ممکن است.
done-withdrawn = انصراف از **{ $name }** ثبت شد. بازی‌های ناتمام آن باخت حساب می‌شوند.
confirm-resign = در این بازی { $variant } تسلیم می‌شوید؟ این کار برگشت ندارد.
confirm-cancel-tournament = این مسابقه لغو شود؟ برنده‌ای نخواهد داشت. این کار برگشت ندارد.
confirm-cancel-cost = ثبت‌نام { $players } بازیکن از بین می‌رود و { $games } بازی در جریان بی‌نتیجه تمام می‌شود.
confirm-series-ends = دیگر هم تکرار نخواهد شد.
confirm-withdraw = از این مسابقه انصراف می‌دهید؟
confirm-withdraw-other = بازیکن **{ $player }** از این مسابقه کنار گذاشته شود؟
confirm-entry-lost = هنوز شروع نشده، پس فقط ثبت‌نام لغو می‌شود.
confirm-games-lost = دیگر امکان قهرمانی در آن نیست و { $count } بازی در جریان باخت حساب می‌شود.
confirm-rated-games-lost = دیگر امکان قهرمانی در آن نیست و { $count } بازی در جریان باخت حساب می‌شود. هر کدام که دو طرف دو حرکت در آن کرده باشند در ریتینگ اثر دارد.
confirm-other-events = از { $count } مسابقهٔ دیگر هم کنار گذاشته می‌شود.
confirm-off-ladders = جایگاه و بازی‌های در جریانش را در این نردبان‌ها از دست می‌دهد: { $ladders }.
confirm-ladder-follows = نردبان { $ladders } هم اصلاح می‌شود، مگر اینکه از پایان بازی بیش از ۳۰ روز گذشته باشد.
confirm-admit = بازیکن **{ $player }** به این مسابقه برگردد؟ { $count } بازی از همان جایی که بود ادامه پیدا می‌کند.
confirm-resume = این مسابقه ادامه پیدا کند؟
confirm-new-audience = در کانال خودش ادامه‌پذیر نیست، پس به { $channel } می‌آید که خوانندگانش فرق دارند. آن‌ها بازیکنان و بازی‌ها را خواهند دید، و بازیکنی که این کانال را نبیند با تمام شدن وقت می‌بازد.
confirm-damaged = { $count } بازی خوانده نمی‌شود و از اول تکرار خواهد شد. برای حفظ حرکت‌هایشان صبر کنید تا میزبان ربات تعمیرشان کند.
confirm-leave-ladder = از نردبان { $variant } خارج می‌شوید و جایگاه { $place } را از دست می‌دهید؟ اگر برگردید از پایین شروع می‌کنید.
confirm-call-off = بازی { $id } لغو شود؟ بی‌نتیجه می‌شود.
confirm-win = این بازی برد **{ $winner }** مقابل **{ $loser }** ثبت شود؟ ریتینگ‌ها و جدول هم اصلاح می‌شوند.
confirm-draw = این بازی مساوی ثبت شود؟ ریتینگ‌ها و جدول هم اصلاح می‌شوند.
confirm-replay = این بازی باطل و از اول تکرار شود؟
confirm-unpaired = این بازی بر پایهٔ نتیجهٔ قبلی شروع شده و لغو می‌شود: { $game }
confirm-rounds-stand = قرعهٔ دورهای بعد بر پایهٔ نتیجهٔ قبلی بوده است. آن قرعه‌ها و نتیجه‌هایشان سر جایشان می‌مانند.
confirm-reopens = این مسابقه تمام شده است، اما دوباره به جریان می‌افتد و تا پایانش قهرمانی ندارد.
confirm-new-ending = این مسابقه تمام شده است و نتیجه‌اش این می‌شود: { $result }
confirm-needs-consent = شما بازیکن این مسابقه هستید، پس اول از کسانی که ضرر می‌کنند می‌پرسم: { $players }.
confirm-forfeit = بازیکن **{ $player }** در بازی { $id } بازنده اعلام شود؟
confirm-annul = بازی { $id } باطل شود؟ بی‌نتیجه می‌شود و ریتینگ‌هایش برمی‌گردد.
confirm-ban = بازیکن **{ $player }** از دعوت‌ها، مسابقات، نردبان‌ها و رده‌بندی این سرور محروم شود؟ مسابقات تمام‌شده عوض نمی‌شوند، مگر او را با `/tournament withdraw` از آن‌ها هم کنار بگذارید.
confirm-ruling = نام شما و دلیل، اعلام و در گزارش داوری ثبت می‌شود.
confirm-forget =
    {"**"}اطلاعات شما از همهٔ سرورها پاک شود؟**
    در بازی‌های جاری‌تان تسلیم می‌شوید. شناسه، نام، تنظیمات، ریتینگ‌ها و نتیجهٔ معماهایتان پاک می‌شوند و بازی‌های حریفانتان با نام «کاربر حذف‌شده» برایشان می‌ماند. پیام‌هایی که در کانال‌ها هستند پاک نمی‌شوند. این کار برگشت ندارد.
error-store = الان به پایگاه داده‌ام دسترسی ندارم و شاید درخواستتان انجام نشده باشد. لطفاً کمی بعد دوباره امتحان کنید. بازی‌هایتان محفوظ‌اند.
error-internal = مشکلی از طرف من پیش آمد. بازی‌هایتان محفوظ‌اند. لطفاً دوباره امتحان کنید.
error-unreadable = نتوانستم پیام دیسکورد را بخوانم و کاری انجام نشد. لطفاً دوباره امتحان کنید و اگر تکرار شد به میزبان ربات خبر بدهید.

## Refusals

refuse-no-game = در این کانال بازی‌ای در جریان نیست. با `/play` یکی شروع کنید، یا بازی‌هایتان را با `/games` پیدا کنید.
refuse-no-game-of = در این کانال بازی‌ای در جریان نیست. با { $command } یکی شروع کنید، یا بازی‌هایتان را با `/games` پیدا کنید.
refuse-no-such-game = بازی‌ای با این شناسه پیدا نکردم، یا از این کانال به آن دسترسی ندارید. شناسهٔ هر بازی زیر صفحهٔ آن و در `/history` آمده است.
refuse-other-game = بازی این کانال با { $command } انجام می‌شود.
refuse-not-started = بازی هنوز شروع نشده و دعوتش منتظر بازیکن است.
refuse-not-finished = آن بازی هنوز ادامه دارد. وقتی تمام شد دوباره امتحان کنید.
refuse-game-over = آن بازی تمام شده است.
refuse-outdated = بازی جلو رفته و این دکمه قدیمی است، پس کاری نکردم. از آخرین صفحه استفاده کنید.
refuse-unknown-control = این فرمان یا دکمه را نمی‌شناسم. دیسکورد را دوباره باز کنید، یا `/help` را ببینید.
refuse-channel-busy = { $who } هر کانال در هر زمان جای یک بازی را دارد؛ کانال یا ترد دیگری را امتحان کنید.
refuse-challenge-over = آن دعوت یا بازی دیگر این‌جا باز نیست. بازی‌های شما در `/games` است.
refuse-self-challenge = نمی‌توانید خودتان را دعوت کنید. کس دیگری را انتخاب کنید، یا دعوتی برای همه بگذارید.
refuse-named-twice = نام { $player } دو بار آمده و هر نفر فقط یک بار می‌تواند در بازی باشد.
refuse-other-bot = { $player } ربات است و نمی‌تواند بازی کند. یکی از اعضا یا خود مرا دعوت کنید.
refuse-too-many-opponents = بازی دونفره فقط یک حریف دارد. بازی چهارنفره را انتخاب کنید یا فقط یک نفر را نام ببرید.
refuse-already-seated = شما از قبل در این بازی هستید. جاهای خالی برای دیگران است.
refuse-not-invited = در این دعوت جایی برای شما نیست. می‌توانید در یک ترد یا کانال دیگر بازی خودتان را شروع کنید.
refuse-no-open-seat = جای خالی نمانده است. رایانه می‌تواند جای کسی را بگیرد که دعوت را رد کند.
refuse-host-declines = این دعوت خود شماست. برای پس گرفتنش «{ $button }» را بزنید.
refuse-not-host = فقط { $player } که این دعوت را فرستاده می‌تواند این کار را بکند.
refuse-no-rematch = یکی از بازیکنان آن بازی دیگر نیست. دعوت تازه‌ای بفرستید.
refuse-not-playing = شما در این بازی نیستید. برای شروع بازی خودتان `/help` را ببینید.
refuse-has-left = شما از این بازی بیرون رفته‌اید.
refuse-not-your-turn = نوبت شما نیست؛ نوبت { $player } است.
refuse-leaving-is-no-move = بیرون رفتن از بازی حرکت نیست. از `/quoridor resign` استفاده کنید.
refuse-cannot-call-off = بازیکنان فقط در دور اول می‌توانند بازی را لغو کنند و پس از آن فقط داوری که خودش بازی نمی‌کند. بازیکن می‌تواند تسلیم شود یا با `/game draw` پیشنهاد تساوی بدهد.
refuse-span-unreadable = این مدت را نمی‌فهمم. آن را مانند «۹۰ دقیقه»، «۲ روز» یا `12h` بنویسید.
refuse-span-range = مدت باید میان ۱۰ ثانیه و ۳۰ روز باشد.
refuse-date-unreadable = این را به‌عنوان تاریخ نمی‌توانم بخوانم. مثلاً بنویسید «۱۴۰۵/۱۰/۲۵ ۱۸:۰۰»، «۲۵ دی ساعت ۱۸»، «فردا ۱۸:۰۰» یا «۳ روز».
refuse-date-ambiguous = این هم می‌تواند { $one } باشد و هم { $other }. نام ماه را بنویسید و ساعت را مانند «۱۸:۰۰».
refuse-date-past = این را { $time } خواندم، که گذشته است.
refuse-date-too-far = این را { $time } خواندم، که بیش از یک سال دیگر است.
refuse-unknown-zone = چنین منطقهٔ زمانی‌ای نمی‌شناسم. نام لاتین یک شهر بزرگ مانند `Tehran` را بنویسید و از فهرست انتخاب کنید.
refuse-no-clock = این بازی الان مهلتی ندارد.
refuse-own-clock = نوبت خود شماست. فقط بازیکنی که منتظر است می‌تواند این کار را بکند.
refuse-not-overdue = آن بازیکن هنوز وقت دارد.
refuse-time-already-given = در بازی چهارنفره در هر نوبت فقط یک بار می‌شود وقت داد.
refuse-bank-full = او دست‌کم { $limit } وقت دارد، پس وقتی اضافه نشد.
refuse-not-paused = زمان این بازی متوقف نیست. برای پایان دادن به مرخصی `/vacation off` را بزنید.
refuse-offer-lapsed = آن پیشنهاد دیگر باز نیست.
refuse-already-agreed = موافقت شما ثبت شده و پیشنهاد منتظر دیگران است.
refuse-nothing-to-undo = نوبتی برای پس گرفتن ندارید.
refuse-undo-past-leaving = پس از آخرین نوبت شما بازیکنی بیرون رفته و نمی‌شود به پیش از آن برگشت.
refuse-computer-plays-on = رایانه تساوی نمی‌پذیرد. ادامه دهید، از `/game undo` استفاده کنید یا تسلیم شوید.
refuse-no-race = نتیجهٔ این بازی هنوز قطعی نیست.
refuse-no-such-tournament = چنین مسابقه‌ای پیدا نکردم، یا از این کانال به آن دسترسی ندارید. شناسه روی کارت مسابقه است و فهرستشان در `/lobby`.
refuse-tournament-started = این مسابقه شروع شده و دیگر ثبت‌نام ندارد. بازیکنان می‌توانند با `/tournament withdraw` انصراف بدهند.
refuse-tournament-over = این مسابقه تمام شده است.
refuse-tournament-paused = این مسابقه متوقف است. با `/director resume` ادامه پیدا می‌کند.
refuse-tournament-full = ظرفیت { $limit } نفرهٔ این مسابقه پر شده است.
refuse-too-many-tournaments = این سرور { $limit } مسابقهٔ باز یا در جریان دارد که سقف مجاز است.
refuse-already-entered = این بازیکن همین حالا در مسابقات هست.
refuse-not-entered = این بازیکن در مسابقات نیست.
refuse-has-withdrawn = شما از این مسابقه کنار رفته‌اید. برگزارکننده می‌تواند با `/director add` شما را برگرداند.
refuse-no-round-to-skip = این مسابقه دور دیگری ندارد که در آن غایب باشید.
refuse-too-few-to-skip = بدون شما برای دور بعد بازیکن کافی نمی‌ماند.
refuse-start-has-passed = این مسابقه شروع شده و `starts` دیگر عوض نمی‌شود. با `/director pause` می‌توانید هر قدر بخواهید متوقفش کنید.
refuse-entrant-changes-rounds = شما خودتان بازیکن این مسابقه هستید و تعداد دورها می‌تواند برنده را عوض کند. از داوری بخواهید که در آن بازی نمی‌کند.
refuse-rounds-range = چیزی عوض نشد. با این بازیکنان و قرعه‌ها، `rounds` می‌تواند از { $least } تا { $most } باشد.
refuse-cap-range = در این مسابقه `max-players` می‌تواند از { $least } تا { $most } باشد.
refuse-too-few-entrants = مسابقه دست‌کم دو بازیکن لازم دارد. ثبت‌نام روی کارت آن است.
refuse-rounds-need-swiss = گزینهٔ `rounds` فقط برای روش سوئیسی است، از ۱ تا { $limit }.
refuse-not-for-four = مسابقه و نردبان فقط برای بازی‌های دونفره است.
refuse-tournament-needs-clock = مسابقه باید مهلت داشته باشد تا هیچ بازی‌ای آن را معطل نکند.
refuse-tournament-needs-threads = بازی‌های مسابقات ترد لازم دارند. آن را در یک کانال متنی بسازید یا با `/settings server` کانال بازی‌ها را تعیین کنید.
refuse-other-readers = بازی‌های مسابقه ترد می‌خواهند و اینجا نمی‌شود ترد ساخت. به کانال بازی‌ها هم نمی‌توانند بروند، چون یکی از بازیکنان آن را نمی‌بیند یا بعضی از اعضای آن به این کانال دسترسی ندارند. مسابقه را در یک کانال متنی برگزار کنید یا دسترسی دو کانال را یکسان کنید.
refuse-no-place = نمی‌توانم برای بازی‌های این مسابقه ترد بسازم. { $why }
refuse-guest-cannot-see = { $player } این کانال را نمی‌بیند و دعوت به دستش نمی‌رسد. در کانالی دعوت کنید که هر دو می‌بینید.
refuse-not-organiser = فقط برگزارکننده یا یک داور می‌تواند این کار را بکند.
refuse-tournament-game = بازیکنان نمی‌توانند بازی مسابقه را متوقف یا لغو کنند. از داور بخواهید یا از `/vacation` استفاده کنید.
refuse-ladder-full = ظرفیت { $limit } نفرهٔ این نردبان پر شده است.
refuse-ladder-damaged = این نردبان خوانده نمی‌شود و میزبان ربات باید تعمیرش کند.
refuse-ladder-game = بازی نردبان لغو نمی‌شود. می‌توانید تسلیم شوید یا از داور بخواهید.
refuse-ladder-games-running = اول بازی‌هایتان در این نردبان را تمام کنید یا تسلیم شوید. فهرستشان در `/games` است.
refuse-too-many-ladder-games = همین حالا در { $limit } بازی مدعی هستید. اول یکی را تمام کنید.
refuse-out-of-reach = { $player } در نردبان آن‌قدر به شما نزدیک نیست که بتوانید دعوتش کنید.
refuse-already-duelling = همین حالا با { $player } در حال بازی هستید.
refuse-pair-rests = بازی دوباره با { $player }: { $when }.
refuse-challenger-away = در مرخصی نمی‌توانید کسی را به بازی بخوانید. اول مرخصی را تمام کنید.
refuse-defender-away = { $player } در مرخصی است.
refuse-defender-busy = { $player } فعلاً بازی دیگری در نردبان نمی‌تواند بپذیرد.
refuse-defender-gone = { $player } از سرور رفته است، پس او را از نردبان برداشتم.
refuse-not-referee = این کار داورهاست، یعنی کسانی که دسترسی **Manage Messages** یا نقش داور این سرور را دارند.
refuse-referee-only-here = شما فقط داور این کانال و تردهایش هستید. محروم کردن اعضا و داوری بازی‌های کانال‌های دیگر با داورهای کل سرور است.
refuse-everyone-referees = با این نقش هر عضوی می‌تواند دیگران را محروم کند. نقشی را انتخاب کنید که فقط داورها دارند.
refuse-own-case = کسی نمی‌تواند داور کار خودش باشد. از داور دیگری بخواهید.
refuse-subject-not-playing = این عضو در این بازی نیست.
refuse-nothing-to-annul = این بازی نتیجه‌ای ندارد که باطل شود.
refuse-result-needs-two = نتیجه را فقط برای بازی دونفره می‌شود تعیین کرد. برای چهارنفره از `/referee forfeit` یا `/referee annul` استفاده کنید.
refuse-same-result = نتیجهٔ این بازی همین حالا هم همین است.
refuse-nothing-to-replay = این بازی را نمی‌شود تکرار کرد: کانال یا یکی از بازیکنانش دیگر نیست، یا مسابقه‌اش از آن گذشته است. هنوز می‌توانید نتیجه‌اش را تعیین کنید.
refuse-replay-needs = { $player } از مسابقات کنار رفته است. اول با `/director add` او را برگردانید.
refuse-bans-rival = هر دوی شما در مسابقه‌ای در جریان شرکت کرده‌اید و محرومیت او را از آن حذف می‌کند. از داوری بخواهید که در آن بازی نمی‌کند، یا تا پایانش صبر کنید.
refuse-consent-not-asked = این درخواست منتظر پاسخ شما نیست.
refuse-not-a-member = فقط کسی که عضو این سرور است و ربات نیست می‌تواند بازی کند.
refuse-left-server = آن بازی در سروری است که یکی از ما دیگر در آن نیست.
refuse-lost-channel = دیگر به کانال آن بازی دسترسی ندارید، پس از اینجا هم نمی‌توانید بازی‌اش کنید. با یکی از مدیران صحبت کنید.
refuse-channel-closed = کانال آن بازی قفل است یا من به آن دسترسی ندارم. بازی همان‌جا منتظر می‌ماند و وقت کسی هم نمی‌گذرد.
refuse-banned = داور { $player } را از دعوت‌ها و مسابقات این سرور محروم کرده است.
refuse-already-banned = این عضو از قبل محروم است.
refuse-not-banned = این عضو محروم نیست.
refuse-ruling-lapsed = این رأی قبلاً اجرا یا باطل شده است. `/referee log` را ببینید.
refuse-no-thread-in = نتوانستم در { $channel }، کانال بازی‌های این سرور، ترد بسازم. از یکی از مدیران بخواهید دسترسی‌هایم را آنجا بررسی کند، یا با `thread:False` امتحان کنید.
refuse-cannot-share = بعضی از اعضای این کانال اجازهٔ دیدن آن را ندارند. آن را در کانال خودِ بازی به اشتراک بگذارید.
refuse-may-not-post = شما اجازهٔ نوشتن در این کانال را ندارید، پس من هم از طرف شما چیزی اینجا نمی‌فرستم. در کانالی امتحان کنید که می‌توانید بنویسید.
refuse-too-many-shares = سهمیهٔ ارسال و دریافت فایل شما در این ساعت تمام شده است. فرصت بعدی: { $when }
refuse-still-here = همهٔ بازیکنان این بازی هنوز عضو سرور هستند.
refuse-increment = زمان کل و زمان اضافهٔ هر نوبت را با واحدشان بنویسید، مثل `5m+3s` یا `3d+12h`. زمان اضافه باید دست‌کم یک ثانیه باشد و از زمان کل بیشتر نشود.
refuse-vacation-too-long = این مدت از سهمیهٔ مرخصی شما در این سرور بیشتر است. باقی‌مانده: { $left }
refuse-too-many-vacations = در یک سال گذشته { $limit } بار در این سرور مرخصی گرفته‌اید و بیشتر از این ممکن نیست.
refuse-vacation-too-often = در این ساعت مرخصی‌تان را زیاد تغییر داده‌اید. پایان دادن به آن همیشه ممکن است. فرصت بعدی برای تغییر: { $when }
refuse-not-on-vacation = شما در این سرور در مرخصی نیستید.
refuse-try-out-gone = این صفحهٔ آزمایشی تغییر کرده یا منقضی شده است. از تازه‌ترین پیام آن استفاده کنید یا با `/game try` یکی دیگر باز کنید.
refuse-nothing-to-take-back = هنوز روی این صفحه حرکتی را امتحان نکرده‌اید.
refuse-plan-needs-two = حرکت شرطی فقط در بازی دونفره ممکن است.
refuse-plan-too-short = حرکت شرطی دست‌کم یک حرکت حریف و پاسخ شما را لازم دارد. اگر الان نوبت شماست، با حرکتی که قصدش را دارید شروع کنید.
refuse-plan-too-long = هر حرکت شرطی، با احتساب هر دو طرف، حداکثر { $limit } نوبت دارد.
refuse-too-many-plans = در این بازی { $limit } حرکت شرطی دارید که سقف مجاز است. اول با `/game plan` یکی را حذف کنید.
refuse-plan-off-course = این حرکت‌ها از وضعیت کنونی بازی ادامه پیدا نمی‌کنند و چیزی ذخیره نشد. با `/game try` صفحهٔ آزمایشی تازه‌ای باز کنید.
refuse-no-such-plan = این حرکت شرطی قبلاً اجرا یا حذف شده است.
refuse-plan-covered = حرکت شرطی بلندتری دارید که همین‌طور شروع می‌شود و آن را نگه داشتم. اگر می‌خواهید زودتر تمام شود، آن را در `/game plan` حذف کنید و این یکی را دوباره ذخیره کنید.
refuse-illegal-in-plan = به‌خاطر نوبت { $number } این حرکت شرطی، چیزی ذخیره نشد.
refuse-fair-play = این وضعیت به یکی از بازی‌های در جریان شما با حریف انسانی خیلی نزدیک است، پس رایانه دربارهٔ آن نظر نمی‌دهد. مسیر دیگری را امتحان کنید یا صبر کنید تا آن بازی جلو برود.
refuse-no-swap = تعویض رنگ فقط یک بار و درست پس از اولین نوبت سفید ممکن است، آن هم در نبردی که این گزینه را دارد.
refuse-swap-not-offered = تعویض رنگ فقط در نبرد گیپف هست. گزینهٔ `swap` را بردارید یا `rules:battle` را انتخاب کنید.
refuse-undo-past-swap = پس از آن نوبت رنگ‌ها عوض شده‌اند و نمی‌شود به پیش از آن برگشت.
refuse-hints-need-computer = راهنمایی فقط برای بازی‌هایی است که تنها با رایانه بازی می‌کنید. پس از پایان این بازی `/game analyze` را امتحان کنید.
refuse-nothing-to-review = آن بازی نوبتی برای بررسی ندارد.
refuse-download-failed = نتوانستم آن فایل را از دیسکورد بگیرم. لطفاً دوباره پیوستش کنید.
refuse-not-manager = تنظیمات سرور به دسترسی **Manage Server** نیاز دارد. تنظیمات خودتان در `/settings me` است.
refuse-not-in-server = این کار فقط در سرور ممکن است. اینجا می‌توانید نوبت‌هایتان را بازی کنید، تمرین کنید و معما حل کنید.
refuse-theme = این موضوع مال بازی دیگری است. `variant` را خالی بگذارید تا خودم بازی درست را انتخاب کنم.
refuse-bot-lacks = برای این کار در این کانال به دسترسی { $permissions } نیاز دارم. از یکی از مدیران بخواهید، یا کانال دیگری را امتحان کنید.
refuse-unusable-channel = چیزی تغییر نکرد. { $why }
refuse-games-channel = نمی‌توانم در کانال بازی‌های این سرور بازی شروع کنم. لطفاً به یکی از مدیران بگویید: { $why } تا آن وقت با `thread:False` می‌توانید همین‌جا بازی کنید.
refuse-no-thread-here = نتوانستم اینجا ترد بسازم. با `thread:False` یا در کانال متنی دیگری امتحان کنید.
refuse-not-in-thread = عضو این ترد خصوصی نیستم و نمی‌توانم در آن صفحه بفرستم. اینجا مرا منشن کنید تا عضو شوم و دوباره امتحان کنید.
refuse-thread-closed = یکی از مدیران { $thread } را بسته است و برای همین کاری انجام نشد. اگر بازی‌ای آنجا در جریان باشد، زمانش تا باز شدن ترد متوقف می‌ماند. بازی‌های تمام‌شده را در `/history` ببینید؛ «یک دست دیگر» و «تحلیل» هم آنجاست.
refuse-too-many-challenges = در این سرور { $limit } دعوت باز دارید که سقف مجاز است. اول یکی را لغو کنید.
refuse-too-many-games = در این سرور { $limit } بازی جاری دارید که سقف مجاز است. اول یکی را تمام کنید.
refuse-too-many-requests = بیش از ۳۰۰ درخواست در یک دقیقه فرستاده‌اید. فرصت بعدی: { $when }
refuse-too-many-pings = برای آن عضو دعوت‌ها و پیشنهادهای زیادی فرستاده‌اید که نپذیرفته است. فرصت بعدی: { $when }
refuse-too-many-reviews = سهمیهٔ تحلیل شما در این ساعت تمام شده است. فرصت بعدی: { $when }
refuse-too-many-imports = سهمیهٔ بارگذاری شما در این ساعت تمام شده است. فرصت بعدی: { $when }
refuse-busy = الان سرم خیلی شلوغ است و کاری انجام ندادم. لطفاً چند ثانیهٔ دیگر دوباره امتحان کنید.
refuse-one-at-a-time = هنوز مشغول راهنمایی، بازپخش یا تحلیل قبلی شما هستم. وقتی رسید دوباره بخواهید.

## Broken rules. Each ends the sentence of the first message.

illegal = حرکت { $word } ممکن نیست: { $rule }.
rule-game-over = بازی تمام شده است
rule-turn-over = نوبت شما پیش از این حرکت کامل شده است و هر بار فقط یک نوبت می‌توانید بازی کنید
rule-unfinished = نوبت نیمه‌کاره مانده است
rule-unreadable = نمی‌فهمم چه حرکتی است
rule-cannot-pass = فقط وقتی هیچ حرکتی ندارید می‌توانید از نوبت بگذرید
rule-wall-off-board = آن دیوار از صفحه بیرون می‌زند. از چهار خانهٔ دور دیوار، نام خانهٔ پایینِ سمت چپ را بنویسید، از `a1` تا `h8`
rule-no-walls-left = دیواری برایتان نمانده است
rule-wall-overlaps = آن دیوار روی دیوار { $wall } می‌افتد
rule-wall-crosses = آن دیوار، دیوار { $wall } را قطع می‌کند
rule-wall-cuts-off = آن دیوار همهٔ مسیرهای { $player } به { $goal } را می‌بندد
rule-not-your-pawn = مهرهٔ شما در خانهٔ اولی که نوشته‌اید نیست
rule-square-taken = در آن خانه مهره‌ای هست
rule-wall-unclear = برای دیوار هم خانه را بنویسید و هم جهت را، مانند `e5h` (افقی) یا `e5v` (عمودی)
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
rule-which-removal = این را می‌شود چند جور برداشت، پس گره‌هایی را که خالی می‌شوند بنویسید
rule-cannot-keep = فقط ردیفی می‌تواند بماند که همهٔ مهره‌هایش گیپف باشند
rule-enter-due = اول باید مهره‌ای از ذخیره‌تان وارد کنید
rule-slide-due = اکنون باید یک مهره را حرکت دهید و مبدأ و مقصدش را بنویسید
rule-prize-due = اکنون باید جایزه‌تان را بگذارید
rule-not-front-row = مهره در ردیف جلویی خودتان وارد می‌شود
rule-point-taken = در { $point } مهره‌ای سر راه است
rule-not-your-piece = در { $point } مهره‌ای ندارید

## Importing

import-too-large = آن فایل از { $mib } مگابایت بزرگ‌تر است و هیچ بازی‌ای این‌قدر جا نمی‌گیرد.
import-unknown-format = قالب این فایل را نمی‌شناسم. آغازش { $start } است. فهرست حرکت‌ها، فایل‌های خودم، QTP و فایل‌های Board Game Arena، Barricade، GIPF for One و webgipf را می‌خوانم.
import-malformed = به نظر می‌رسد این فایل از { $program } است، اما ناقص یا خراب است. دوباره ذخیره‌اش کنید.
import-boardspace = این یک بازی Boardspace (SGF) است که از آن پشتیبانی نمی‌کنم. حرکت‌هایش را به شکل فهرست بنویسید، مانند `1. a1-b2 i1-h2`.
import-other-board = این بازی روی صفحهٔ معمول، یعنی نُه در نُه با ده دیوار برای هر نفر، نیست.
import-moves-in-text = خط { $line } شبیه حرکت است، اما جزو فهرست نیست. آن را به فهرست اضافه یا حذف کنید.
import-starts-late = حرکت‌ها از شمارهٔ { $number } شروع می‌شوند. بازی را از حرکت اول لازم دارم.
import-gap = در شمارهٔ { $number } یا درست پس از آن، حرکتی جا افتاده یا ترتیب به هم خورده است.
import-wall-off-board = آن دیوار از صفحه بیرون می‌زند
import-out-of-turn = نوبت { $number }، یعنی { $word }، از بازیکنی است که نوبتش نیست.
import-starter = در این قالب { $colour } بازی را شروع می‌کند.
import-starts-on = بازیکن { $number } از { $square } شروع می‌کند و صفحه ۹ در ۹ است.
import-white-starts = سفید بازی را شروع می‌کند و مهره‌هایش در ردیف‌های `a` و `b` هستند.
import-notation = با این شیوهٔ نام‌گذاری خواندم: { $notation }
import-assumed = ⚠️ فایل نمی‌گوید دیوارها را چطور نام‌گذاری کرده است. این خوانش با فرض این شیوه است: { $notation }. با { $others } هم خوانده می‌شود که در گزینهٔ `notation` قابل انتخاب است.
import-not-text = آن فایل متنی نیست. حرکت‌ها را به شکل متن ساده ذخیره کنید.
import-no-moves = در آن فایل حرکتی پیدا نکردم.
import-too-long = آن بازی از سقف { $turns } نوبت طولانی‌تر است.
import-several-games = حرکت‌های این فایل دوباره از اول شروع می‌شوند و معلوم نیست هر بازی کجا تمام می‌شود. هر بازی را زیر برچسب‌های خودش بنویسید یا بازی‌ها را جدا بفرستید.
import-no-such-game = در این فایل بازی‌ای با این شماره نیست. تعداد بازی‌های فایل: { $count }
import-line-per-player = سطر { $line } حرکت‌های یک بازیکن را فهرست کرده و ترتیب بازی از آن معلوم نمی‌شود. حرکت‌ها را به ترتیب بنویسید، مثل `1. e2 e8 2. c3h`.
import-unclosed-side-line = در این فایل یک شاخهٔ فرعی با پرانتز باز شده و بسته نشده است.
import-side-lines = خط اصلی را خواندم و شاخه‌های فرعیِ داخل پرانتز را کنار گذاشتم.
import-after-the-end = بازی پیش از { $words } تمام شده بود، پس آن را کنار گذاشتم.
import-choose = این فایل { $count } بازی دارد. کدام را می‌خواهید ببینید؟
import-not-listed = از { $count } بازی اول، فقط آن‌هایی که خوانده شدند در فهرست‌اند. برای بقیه، فایل را با گزینهٔ `game` بفرستید.
import-unclosed-comment = در آن فایل توضیحی با آکولاد باز شده و بسته نشده است.
import-unknown-variant = بازی { $name } را نمی‌شناسم. این‌ها را می‌شناسم: { $variants }.
import-which-variant = نمی‌توانم بفهمم این کدام‌یک از { $variants } است. در خط اول فایل چیزی مانند { $tag } بنویسید.
import-illegal = در { $variant }، نوبت { $number } (دور { $round }) یعنی { $word } ممکن نیست: { $rule }.

## Replays and analysis

replay-title = بازی **{ $variant }**: { $players }
replay-start = آغاز بازی.
replay-turn = نوبت { $number } از { $total }: { $what }
replay-alt = انیمیشن کل بازی. پایانش چنین است: { $position }
replay-play-on = می‌توانید از وضعیت آخر، دوستانه ادامه دهید. شما به‌جای بازیکنی بازی می‌کنید که نوبت اوست.
review-progress = 🔍 در حال بررسی بازی: { $done } نوبت از { $total }…
review-accuracy = 🔍 **دقت:** { $players }
review-accuracy-of = { $player } { $percent } درصد
review-you = شما
review-was-ahead = { $ending } روی صفحه { $player } جلو بود، با شانس برد { $chance }.
review-turn = در نوبت { $number } از { $total }، { $player } { $turn } را بازی کرد.
review-chance = { $verdict } شانس برد { $colour }: { $after }.
review-chance-fell = { $verdict } شانس برد { $colour } از { $before } به { $after } رسید.
verdict-best = ✅ **بهترین حرکت.**
verdict-good = 👍 **خوب.**
verdict-inaccuracy = 🤔 **بی‌دقتی.**
verdict-mistake = ❌ **اشتباه.**
verdict-blunder = 💥 **اشتباه بزرگ.**
retry-in-review = 🔍 **دوباره در نوبت { $number }**
retry-own-game = 🧩 **از بازی خودتان**، نوبت { $number }
retry-task = حرکتی بهتر از { $turn } پیدا کنید.
retry-found = ✅ **آفرین، { $turn } بهتر است!**
retry-also = انتخاب خود رایانه { $turn } بود که تقریباً همین‌قدر خوب است.
review-better-turn = 💡 **حرکت بهتر { $turn } بود**، با شانس برد { $chance }.
review-line = 🔍 **یک ادامهٔ ممکن از نوبت { $number }**، در بازی { $id }
review-step = { $number } از { $total }: { $side } حرکت { $turn } را بازی می‌کند.

## Lists

games-none = اینجا بازی یا دعوتِ در جریانی ندارید.
games-yours = 🟢 **نوبت شما**
games-theirs = ⏳ **در انتظار**
games-practice = 🤖 **تمرین**
games-open = هر کسی
games-nothing-waits = 🎉 دیگر بازی‌ای منتظر شما نیست.
games-out-of-reach = ⛔ در یک بازی نوبت شماست، اما دیگر به کانالش دسترسی ندارید و وقتتان می‌گذرد. با یکی از مدیران صحبت کنید.
direct-turns = 🎲 **در { $count } بازی نوبت شماست.**
direct-reminder = ⏰ **وقتتان رو به پایان است.** { $count } بازی منتظر شماست.
direct-more = و { $count } بازی دیگر
games-away = در مرخصی
games-paused = متوقف
games-stopped = ⛔ کانالش بسته است و وقتی نمی‌گذرد
games-invited = 📨 **دعوت‌های شما**
games-challenge = دعوت
history-title = **بازی‌های تمام‌شده**
history-title-of = **بازی‌های تمام‌شدهٔ { $player }**
history-none = بازی تمام‌شده‌ای برای نمایش نیست.
history-row = { $number }\. { $game }
history-won = برد **{ $winner }** مقابل { $others }
history-drawn = تساوی { $players }
history-no-result = بی‌نتیجه میان { $players }
history-replay = برای دیدن بازپخش، تحلیل یا یک دست دیگر، روی یک بازی بزنید.
leaderboard-title = **جدول رده‌بندی { $variant }**
leaderboard-none = هنوز کسی ریتینگ ندارد. با اولین بازیِ با ریتینگ، نامتان اینجا می‌آید.
leaderboard-row = رتبهٔ { $rank }: **{ $player }**، { $rating }، { $games }
leaderboard-newcomers = این بازیکنان با کمتر از سه حریف بازی کرده‌اند:
leaderboard-own = رتبهٔ شما: **{ $rank }**
lobby-title = {"**"}برای بازی یا تماشا**
lobby-none = الان بازی‌ای در جریان نیست.
lobby-open = ثبت‌نام باز است، تا اینجا { $count } نفر
lobby-running = در جریان، با { $count } بازیکن
news-open = 🎲 **{ $host }** برای { $variant } حریف می‌خواهد
news-named = 📨 دعوت به { $variant }: { $players }
news-playing = 👀 بازی { $variant } میان { $players }
stats-title = **نتایج { $player }**
stats-none = این بازیکن هنوز در این سرور بازی‌ای را تمام نکرده است.
stats-tally =
    { $won ->
        [0] بدون
       *[other] { $won }
    } برد، { $drew ->
        [0] بدون
       *[other] { $drew }
    } تساوی، { $lost ->
        [0] بدون
       *[other] { $lost }
    } باخت
stats-rating = ریتینگ { $rating }
stats-level-beaten = سطح { $level } رایانه را برده
stats-puzzles =
    🧩 **معماهای { $variant }:** ریتینگ { $rating }، از { $tried } معما { $solved ->
        [0] هنوز هیچ‌کدام حل نشده
       *[other] { $solved } تا حل شده
    }
stats-weakest = ضعیف‌ترین موضوع: { $theme }
stats-streak-won = بردهای پیاپی: { $count }
stats-streak-drew = تساوی‌های پیاپی: { $count }
stats-streak-lost = باخت‌های پیاپی: { $count }
stats-head-to-head = در برابر شما: { $tally }
stats-plot = نمودار، ریتینگ { $variant } را پس از هر بازی نشان می‌دهد.
stats-alt = نمودار ریتینگ، از { $first } تا { $last }.
page-number = صفحهٔ { $number }

## Settings and help

settings-on = روشن
settings-off = خاموش
settings-follows = { $language } (زبان سرور)
settings-me =
    {"**"}تنظیمات شما**
    زبان (`language`): { $language }
    اعلان‌ها (`pings`): { $pings }
    خبر نوبت در پیام خصوصی (`dm`): { $dm }
    پیش‌نمایش پیش از ثبت نوبت (`confirm`): { $confirm }
    شرح متنی صفحه (`text-board`): { $text }
    سمت خودم پایین تصویر (`flip`): { $flip }
    -# برای تغییر، دکمه‌های زیر را بزنید یا `/settings me` را با گزینهٔ دلخواه اجرا کنید.
settings-server =
    {"**"}تنظیمات این سرور**
    زبان پیام‌های عمومی (`language`): { $language }
    مهلت پیش‌فرض (`clock`): { $clock }
    هر بازی در ترد جداگانه (`threads`): { $threads }
    قوانین پیش‌فرض `/gipf` (`gipf-rules`): { $rules }
    ماندن تصویر صفحه‌های قبلی (`old-boards`): { $keep }
    روزهای مرخصی در سال (`vacation-days`): { $days }
settings-channels =
    کانال بازی‌ها (`channel`): { $channel }
    کانال اخبار (`news`): { $news }
    معمای روزانه در اخبار (`daily-puzzle`): { $puzzle }
    داورها، علاوه بر دارندگان Manage Messages (`referees`): { $referees }
    منطقهٔ زمانی (`time-zone`): { $zone }
settings-how = برای تغییر، دکمه‌های زیر را بزنید یا `/settings server` را با گزینهٔ دلخواه اجرا کنید.
settings-puzzle-needs-news = ⚠️ معمای روزانه وقتی شروع می‌شود که با `news` یک کانال اخبار انتخاب کنید.
settings-puzzle-time = هر روز یک معما می‌آید و معمای بعدی ساعت ۶ صبح به وقت سرور است.
puzzle-rating = ریتینگ { $rating }
obstacle-missing = در { $channel } دسترسی { $permissions } را ندارم. آن را در Edit Channel > Permissions به نقش من بدهید.
obstacle-wrong-kind = در کانالی از نوع { $channel } نمی‌توانم این کار را بکنم. یک کانال متنی انتخاب کنید.
obstacle-moderated-tags = پست‌های { $channel } باید برچسب داشته باشند، اما همهٔ برچسب‌هایش ویژهٔ مدیران است. برچسبی اضافه کنید که همه بتوانند بزنند.
obstacle-gone = کانال { $channel } حذف شده یا از من پنهان است. کانال دیگری انتخاب کنید.
checkup-sound = ✅ دسترسی‌هایم را بررسی کردم و همه‌چیز کار می‌کند.
checkup-games-channel = ❌ در کانال بازی‌ها نمی‌شود بازی شروع کرد. { $why }
checkup-news = ❌ نمی‌توانم خبر بفرستم. { $why }
checkup-this-channel = ❌ در این کانال نمی‌شود بازی کرد. { $why }
checkup-waiting-games = ❌ چند بازی منتظرند و زمانشان متوقف است. { $why }
checkup-news-wider = ⚠️ بعضی از خوانندگان کانال اخبار، کانال بازی‌ها را نمی‌بینند؛ برای همین بازی‌های آن در اخبار نمی‌آید. اگر می‌خواهید بیاید، دو کانال را برای افراد یکسانی باز کنید.
checkup-games-wider = ℹ️ دعوت‌ها و مسابقه‌های { $channels } همان‌جا می‌مانند، چون ممکن است کسی کانال بازی‌ها را ببیند و آن‌ها را نه. اگر می‌خواهید منتقل شوند، به هر نقشی که کانال بازی‌ها را می‌بیند دسترسی آن‌ها را هم بدهید.
checkup-cannot-type = ⚠️ اعضا نمی‌توانند در تردهای { $channel } بنویسند، پس آنجا فقط دکمه دارند و فرمان‌ها کار نمی‌کند. دسترسی **Send Messages in Threads** را به آن‌ها بدهید.
checkup-locked = ❌ یک بازی در { $thread } منتظر است و زمانش متوقف شده. قفل آن ترد را باز کنید یا مرا به آن اضافه کنید.
checkup-role-gone = ⚠️ نقش داورها حذف شده است. نقش دیگری انتخاب کنید یا این تنظیم را پاک کنید.
settings-referees-hint = از حالا هر کس این نقش را دارد می‌تواند نتیجه‌ها را تغییر دهد و اعضا را محروم کند. دیسکورد `/referee` و `/director` را فقط به کسانی نشان می‌دهد که Manage Messages دارند. برای اینکه این نقش هم آن‌ها را ببیند، در Server Settings > Integrations من و بعد هر فرمان را انتخاب کنید و نقش را اضافه کنید.
setup-welcome =
    👋 **من میزبان کریدور و گیپف هستم.**
    هر وقت فرصت داشتید، با دکمه‌های زیر تصویر صفحه با دوستانتان بازی کنید.
    -# مدیران: راه‌اندازی یک دقیقه وقت می‌گیرد.
setup-now = الان: { $value }
setup-language = {"**"}۱ از ۴.** اینجا به چه زبانی حرف بزنم؟ هر عضو می‌تواند زبان خودش را هم انتخاب کند.
setup-zone = {"**"}۲ از ۴.** ساعت شما با کدام شهر یکی است؟ تاریخ مسابقه‌ها را به همان وقت می‌خوانم.
setup-games = {"**"}۳ از ۴.** همهٔ بازی‌ها در یک کانال باشند، هر کدام در ترد خودش؟ اگر کانالی انتخاب نکنید، هر بازی همان‌جا که شروع شده می‌ماند.
setup-news = {"**"}۴ از ۴.** خبر دعوت‌ها، نتیجه‌ها و مسابقه‌ها را کجا بگذارم؟ در خبرها کسی منشن نمی‌شود.
setup-done = {"**"}تمام شد.**
help =
    {"**"}کریدور و گیپف، هر وقت فرصت داشتید**
    «بازی» را بزنید و بازی و حریفتان را انتخاب کنید. نوبتتان که شد، با تصویر صفحه خبرتان می‌کنم. دکمه‌ها را بزنید، پیش‌نمایش را ببینید و تأیید کنید.
    همهٔ نوبت‌هایتان در `/games` جمع است و با `/settings me` می‌توانید آن‌ها را در پیام خصوصی بگیرید.
help-club =
    {"**"}هنگام بازی،** صفحهٔ آزمایشی، حرکت شرطی، تساوی، پس گرفتن حرکت، توقف و تسلیم زیر «بیشتر» است. برای مرخصی `/vacation` را بزنید.
    {"**"}پس از بازی:** `/history`، `/stats`، `/leaderboard`.
    {"**"}باشگاه:** دعوت‌های باز و بازی‌های دیدنی در `/lobby` است و نردبان در `/ladder`.
help-admins = {"**"}برای مدیران:** زبان، منطقهٔ زمانی و کانال‌ها را با «راه‌اندازی» انتخاب کنید. برای برگزاری مسابقه، کارتش را با `/tournament create` بفرستید. اعضا ثبت‌نام می‌کنند و بقیه‌اش خودکار است. با `/director edit` تغییرش می‌دهید و با `/referee result` نتیجهٔ یک بازی را اصلاح می‌کنید.
vacation-on = 🏖️ تا { $time } در مرخصی هستید.
vacation-uncovered = ⚠️ **مرخصی شامل این بازی‌ها نمی‌شود.** مهلت کمتر از ۱۲ ساعت و مهلتِ تمام‌شده متوقف نمی‌شود، و هر مسابقه حداکثر ۷ روز منتظر می‌ماند.
vacation-due = مهلت: { $time }
vacation-due-earliest = مهلت، در زودترین حالت: { $time }
vacation-more = و { $count } بازی دیگر که در `/games` می‌بینید.
vacation-off = مهلت‌هایتان در جریان است. برای رفتن به مرخصی، `/vacation` را با مدت دلخواه اجرا کنید.
vacation-left = باقی‌مانده از { $days } روز مرخصی سالانه: **{ $left }**
vacation-note = مرخصی، مهلت‌های ۱۲ ساعت و بیشترِ شما را در این سرور متوقف می‌کند. در مرخصی هم می‌توانید حرکت کنید. اگر زودتر برگردید، باقی‌اش به سهمیه‌تان برمی‌گردد.

## Thinking ahead

more-spectator = می‌توانید روی صفحه‌ای که فقط خودتان می‌بینید به‌جای همه حرکت کنید.
try-title = 🧪 **صفحهٔ آزمایشی** بازی { $id }، از نوبت { $number }. اینجا حرکتی ثبت نمی‌شود.
try-line = حرکت‌های امتحان‌شده: { $turns }
plans-title = {"**"}حرکت‌های شرطی شما**، که کس دیگری نمی‌بیند
plans-none = در این بازی حرکت شرطی ندارید. روی صفحهٔ آزمایشی یکی بسازید یا حرکت‌ها را در `/game plan` بنویسید.
plans-saved = حرکت شرطی شما ذخیره شد.
plans-replaced = حرکت شرطی شما ذخیره شد و جای پاسخ قبلی‌تان در همان مسیر را گرفت.
plans-their-turn = هر کدام با حرکت حریف شروع می‌شود. تا وقتی بازی همان‌طور پیش برود، پاسخ‌های شما را فوراً ثبت می‌کنم.
plans-own-turn = نوبت شماست و این نوبت را باید خودتان بازی کنید. هر حرکت شرطی با همین نوبت شروع می‌شود و پاسخ‌های بعدی را من ثبت می‌کنم.

## Lessons

lesson-heading = آموزش **{ $variant }**، صفحهٔ { $page } از { $pages }
lesson-quoridor-goal =
    زودتر از دیگران مهره‌تان را به **یکی از خانه‌های ضلع مقابل** برسانید. مقصد شما با رنگ و شکل مهره‌تان مشخص شده است.
    در هر نوبت یک کار می‌کنید: حرکت مهره یا گذاشتن دیوار. مهره یک خانه به بالا، پایین، چپ یا راست می‌رود؛ نقطه‌های سبز را ببینید.
lesson-quoridor-walls =
    هر دیوار در شیار قرار می‌گیرد و مسیر دو خانهٔ مجاور را مسدود می‌کند. هیچ مهره‌ای از آن رد نمی‌شود و تا آخر سر جایش می‌ماند. هر بازیکن ده دیوار دارد و در بازی چهارنفره پنج تا.
    اینجا نارنجی با دیوار `e3h` جلوی مهرهٔ آبی را گرفته است. از چهار خانهٔ دور دیوار، خانهٔ پایینِ سمت چپ نام آن است. پس از آن `h` برای افقی یا `v` برای عمودی می‌آید.
lesson-quoridor-path =
    دیوارها نباید روی هم بیفتند یا یکدیگر را قطع کنند، و **برای هر مهره باید مسیری تا مقصد بماند**.
    نشانه‌های سبز جاهایی است که هنوز دیوار افقی می‌شود گذاشت. جای `e7h` نشانه ندارد، چون نارنجی را زندانی می‌کند. می‌توانید مسیر رقیب را طولانی کنید، اما نمی‌توانید آن را کاملاً ببندید.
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
    اگر گرهِ اول پر باشد، مهرهٔ تازه **همهٔ زنجیره را** از هر رنگی که باشد یک گره جلو می‌برد. مهره‌های حلقه‌دار همین حالا جابه‌جا شده‌اند.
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
lesson-battle-board = {"**"}هدف: مهره‌های حریف را از صفحه بیرون بیندازید.** این بازی با گیپف اصلی فرق دارد.
    هر بازیکن ۹ مهره روی صفحه و ۳ مهرهٔ گیپف (با نشان طلایی) در ذخیره دارد. سفید شروع می‌کند. در هر نوبت، هر کدام از این سه کار که ممکن باشد اجباری است: **وارد کردن مهره، حرکت، گذاشتن جایزه**.
    نوار بالای صفحه، مهره‌های معمولی و گیپفِ هر ذخیره را می‌شمارد. ★ جایزه‌ای است که باید گذاشته شود.
lesson-battle-enter = {"**"}وارد کردن.** ردیف جلویی، نزدیک‌ترین ردیف به شماست: `a` برای سفید و `i` برای سیاه. اگر ذخیره دارید و در این ردیف گرهی خالی است، باید مهره‌ای آنجا بگذارید. در آغاز این ردیف پر است و فقط حرکت می‌کنید.
    مهرهٔ گیپف فقط وقتی وارد می‌شود که مهرهٔ معمولی در ذخیره نباشد، مانند آغاز بازی. اینجا سفید یک مهرهٔ گیپف در `a1` گذاشته است که آن را `+a1` می‌نویسیم.
lesson-battle-slide = {"**"}حرکت.** یک مهره را در خط مستقیم و روی گره‌های خالی **به اندازهٔ دلخواه** حرکت دهید. پرش از روی مهره‌ها مجاز نیست. گره‌های سبز و قرمز جاهایی است که این مهره می‌تواند بایستد.
    حرکت را با مبدأ و مقصدش می‌نویسیم، مانند `b5-e5`. اگر هیچ مهره‌ای نتواند حرکت کند، این مرحله را برایتان رد می‌کنم.
lesson-battle-eject = {"**"}بیرون انداختن.** مهره‌تان را به‌سوی مهرهٔ حریف ببرید و درست کنار آن بایستید. اگر **از مهرهٔ حریف تا لبهٔ صفحه** در همان خط گرهی خالی نباشد، همهٔ آن مهره‌ها بیرون می‌افتند. مهره‌ای که حرکت کرده می‌ماند.
    ضربدرها جای مهره‌های بیرون‌افتاده را نشان می‌دهند.
lesson-battle-chain = {"**"}قانون زنجیره.** همهٔ مهره‌های آن زنجیره بیرون می‌افتند، **حتی مهره‌های خودی**.
    اینجا سفید به `e3` رفته است. مهرهٔ سیاه در `e2` بیرون افتاد و مهرهٔ سفیدِ پشت آن در `e1` هم بیرون افتاد و به ذخیرهٔ سفید برگشت.
lesson-battle-prize =
    هر مهرهٔ معمولی حریف که بیرون بیندازید **جایزهٔ** شماست. اگر جایزه دارید، در پایان نوبت باید یکی را به‌عنوان مهرهٔ گیپف خودتان روی هر گرهِ خالی که بخواهید بگذارید. اینجا سفید جایزه را در `d2` گذاشته است که آن را `Gd2` می‌نویسیم.
    مهره‌های بیرون‌افتادهٔ خودتان و مهره‌های گیپف حریف به‌عنوان مهرهٔ معمولی به ذخیرهٔ صاحبشان برمی‌گردند.
lesson-battle-end = {"**"}اگر در ابتدای نوبت ذخیره‌تان خالی باشد و هیچ مهرهٔ گیپفی روی صفحه نداشته باشید، می‌بازید.** اینجا سیاه با هشت مهره روی صفحه همین‌طور باخته است. وقتی این خطر نزدیک باشد با ⚠️ هشدار می‌دهم.
    اگر هیچ مهره‌ای روی صفحه نداشته باشید هم می‌بازید. با ذخیرهٔ خالی، نداشتن حرکت هم باخت است.
lesson-battle-count = {"**"}شمارش.** اگر ۴۰ نوبت هیچ مهره‌ای بیرون نیفتد، یا بازی به ۳۰۰ نوبت برسد، هر که مهرهٔ بیشتری دارد برنده است. مهره‌های صفحه، ذخیره و جایزه همه شمرده می‌شوند.
    {"**"}تعویض رنگ.** شروعی مانند این تصویر سفید را خیلی جلو می‌اندازد. برای همین بازیکن دوم می‌تواند پس از نخستین حرکت، سفید را خودش بردارد.

## The terminal

terminal-intro = در هر خط یک نوبت بنویسید، یا `quit`. تصویر صفحه در { $file } است.
rehearsal-message = میزبان ربات دارد بررسی می‌کند که بازی در اینجا کار کند.
rehearsal-thread = بررسی ربات (می‌توانید حذفش کنید)

## Buttons

button-accept = می‌پذیرم
button-decline = نمی‌پذیرم
button-cancel = لغو
button-add-computer = افزودن رایانه
button-rules = قوانین
button-confirm = تأیید
button-back = بازگشت
button-play = انجام حرکت
button-hint = راهنمایی
button-more = بیشتر
button-share = ارسال در کانال
button-reread = خواندن با { $notation }
button-download = دریافت فایل
# The invisible Arabic letter mark says that a label with no words of its own is Persian.
button-game-with = { "\u061C" }{ $number }. { $players }
button-join = ثبت‌نام
button-leave-tournament = لغو ثبت‌نام
button-standings = جدول
button-skip-round = غیبت در دور بعد
button-play-round = دور بعد را بازی می‌کنم
button-join-ladder = عضویت
button-leave-ladder = خروج
button-clear-channel = حذف کانال بازی‌ها
button-clear-news = حذف کانال اخبار
button-clear-referees = حذف نقش داورها
button-try = صفحهٔ آزمایشی
button-plans = حرکت‌های شرطی
button-draw = پیشنهاد تساوی
button-undo = پس گرفتن حرکت
button-pause = توقف زمان
button-end-pause = پایان توقف
button-resign = تسلیم
button-take-back = یک نوبت عقب
button-play-tried = همین را بازی کن
button-save-plan = ذخیرهٔ حرکت شرطی
button-remove-plan = حذف
button-end-vacation = پایان مرخصی
button-setting = { "\u061C" }{ $name }: { $value }
button-pings = اعلان‌ها
button-dm = پیام خصوصی
button-previews = پیش‌نمایش
button-text-board = شرح متنی
button-flip = سمت خودم پایین
button-threads = ترد جداگانه
button-old-pictures = تصویرهای قبلی
button-daily-puzzle = معمای روزانه
button-step-through = حرکت به حرکت
button-solve = حل کردن
button-solution = نمایش پاسخ
button-try-again = تلاش دوباره
button-next-puzzle = معمای بعدی
button-more-like-this = معمای مشابه
button-practise-theme = 🧩 { $theme }
button-next-mistake = اشتباه بعدی
button-find-better = پیدا کردن حرکت بهتر
button-show-better = نمایش حرکت بهتر
button-show-it = نمایش
button-play-from-here = بازی از اینجا
button-back-to-review = بازگشت به تحلیل
button-exercises = تمرین‌ها
button-idea-lesson = 📖 { $idea }
button-next-idea = ترفند بعدی
button-all-lessons = همهٔ درس‌ها
button-next-exercise = تمرین بعدی
button-practice = بازی تمرینی
button-board = بازگشت به بازی
button-my-turns = نوبت‌هایم را بازی کنم
button-my-games = بازی‌های من
button-skip = بعداً
button-resume = ادامهٔ { $variant }، نوبت { $number }
button-start-playing = بازی
button-learn = آموزش
button-puzzle = معما
button-friend = یک دوست
button-anyone = هر کسی
button-computer = رایانه
button-options = گزینه‌ها
button-post-mine = دعوت خودم
button-accept-of = پذیرفتن: { $players }، { $variant }
button-other-game = بازی تازه
menu-friend = حریفتان را انتخاب کنید
menu-variant = قوانین و تعداد بازیکنان
menu-own-clock = مهلت
menu-level = سطح رایانه
menu-strategy = { $game }: چطور بهتر بازی کنیم
button-set-up = راه‌اندازی
button-settings = تنظیمات
button-all-settings = همهٔ تنظیمات
button-keep-setting = همین بماند
menu-language = انتخاب زبان
menu-western-zones = آمریکا، اروپا و آفریقا
menu-eastern-zones = آسیا و اقیانوسیه
menu-channel = انتخاب کانال
button-easier = آسان‌تر
button-play-again = یک دست دیگر
button-harder = سخت‌تر
menu-clock = تغییر مهلت پیش‌فرض
menu-tournament = مسابقات را انتخاب کنید
menu-ladder-challenge = مبارزه‌طلبی: بازی همان لحظه شروع می‌شود
menu-ladder-other = نردبان بازی‌های دیگر
menu-rules = تغییر قوانین پیش‌فرض گیپف
menu-vacation = تغییر سهمیهٔ مرخصی
menu-jump = رفتن به یک نوبت
menu-game = انتخاب بازی
menu-turn = نوبت { $number }: { $turn }
menu-play-on = ادامه با سطح دیگری از رایانه
menu-add-computer = افزودن رایانه با سطح دیگر
button-swap = تعویض رنگ
button-skip-race = رفتن به نتیجه
button-rematch = یک دست دیگر
button-replay = بازپخش
button-analyze = تحلیل
button-claim = اعلام برد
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
button-turn-wall = بچرخان
button-up-left = بالا چپ
button-up = بالا
button-up-right = بالا راست
button-down-left = پایین چپ
button-down = پایین
button-down-right = پایین راست
button-take = برداشتن { $spot }
button-leave = { $spot } بماند
button-keep = بماند
button-enter = ورود { $point }
button-pass = رد کردن نوبت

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
command-game-pause = درخواست توقف زمان بازی، یا با off پایان دادن به توقف
command-game-give-time = از نو شروع کردن وقت بازیکنی که منتظرش هستید
command-game-end = لغو بازی بدون نتیجه
command-game-hint = دیدن حرکت پیشنهادی رایانه و دلیل آن
command-game-analyze = تحلیل بازی تمام‌شده: چه کسی جلو بود و چه چیزی نتیجه را رقم زد
command-game-replay = بازپخش یک بازی
command-game-import = بازپخش بازی از یک فایل و ادامه دادن آن
command-game-try = امتحان کردن حرکت‌ها روی صفحه‌ای خصوصی
command-game-plan = حرکت شرطی: اگر حریف این را بازی کرد، آن را برایم ثبت کن
command-vacation = مرخصی: توقف مهلت‌های شما در این سرور
command-lobby = دعوت‌های باز، مسابقات و بازی‌های در جریان
command-tournament = مسابقات دوره‌ای، سوئیسی و حذفی
command-tournament-create = ساختن مسابقاتی که اعضا بتوانند در آن ثبت‌نام کنند (ویژهٔ داورها)
command-tournament-start = بستن ثبت‌نام و شروع مسابقات
command-tournament-cancel = لغو مسابقات
command-tournament-standings = دیدن جدول مسابقات
command-tournament-withdraw = انصراف از مسابقات؛ بازی‌های ناتمام باخت حساب می‌شوند
command-tournament-export = گرفتن فایل جدول و بازی‌ها
command-director = تغییر، توقف و ادامهٔ مسابقات، ویژهٔ برگزارکننده و داورها
command-director-edit = تعویق یا تغییر مسابقات با حفظ ثبت‌نام‌ها
command-director-add = وارد کردن یک بازیکن، یا برگرداندن کسی که کنار رفته
command-director-pause = توقف زمان بازی‌ها و قرعه‌کشی مسابقات
command-director-resume = ادامهٔ مسابقات متوقف، و اگر کانالش نیست، در همین کانال
command-ladder = با شکست دادن نفرات بالاتر از نردبان سرور بالا بروید
command-referee = رأی دادن دربارهٔ بازی دیگران، ویژهٔ داورها
command-referee-result = تعیین یا اصلاح نتیجهٔ یک بازی، یا تکرار آن
command-referee-forfeit = بازنده اعلام کردن یک بازیکن
command-referee-annul = باطل کردن بازی و برگرداندن ریتینگ‌هایش
command-referee-extend = توقف موقت زمان یک بازی
command-referee-ban = محروم کردن یک عضو از دعوت‌ها، مسابقات و رده‌بندی
command-referee-unban = لغو محرومیت
command-referee-log = دیدن گزارش داوری
command-games = بازی‌های در جریان و نوبت‌های شما
command-play = شروع بازی با یک دوست، با هر کسی یا با رایانه
command-history = بازی‌های تمام‌شدهٔ این سرور
command-stats = نتایج و ریتینگ‌های یک بازیکن
command-leaderboard = بهترین بازیکنان این سرور
command-settings-me = دیدن یا تغییر تنظیمات خودتان
command-settings-server = دیدن یا تغییر تنظیمات این سرور (برای مدیران)
command-settings-forget-me = تسلیم در همهٔ بازی‌ها و پاک کردن داده‌های شما
command-help = از کجا شروع کنم؟
command-puzzle = حل یک معما در سطح خودتان
option-daily-puzzle = هر روز یک معما در کانال اخبار بیاید
option-opponent = حریف شما. خالی بگذارید تا هر کسی بتواند بپذیرد
option-opponent2 = حریف دوم، برای بازی چهارنفره
option-opponent3 = حریف سوم، برای بازی چهارنفره
option-players = تعداد بازیکنان
option-first = چه کسی شروع کند (اگر انتخاب نکنید، با قرعه‌کشی)
option-clock = مهلت هر نوبت، مانند «۳ روز» یا «بدون محدودیت»، یا زمان کل مانند «۳ روز + ۱۲ ساعت»
option-thread = بازی در یک ترد تازه
option-private = بازی در یک پیام که فقط خودتان می‌بینید
option-rated = بازی در ریتینگ‌ها حساب شود یا نه
option-swap = در نبرد، بازیکن دوم بتواند پس از نوبت اول، رنگ سفید را انتخاب کند (پیش‌فرض: روشن)
option-rules = کدام قوانین
option-level = قدرت رایانه، اگر در بازی باشد
option-move = کل نوبت شما. از پیشنهادها انتخاب کنید یا گام‌ها را با «؛» جدا کنید
option-id = شناسهٔ زیر صفحهٔ بازی. برای بازی این کانال خالی بگذارید
option-duration = برای چه مدت، مانند «۱۲ ساعت» یا «۷ روز»
option-file = فایل بازی، فهرست حرکت‌ها یا فایل برنامه‌ای دیگر
option-notation = شیوهٔ نام‌گذاری خانه‌ها و دیوارها در فایل کریدور
option-game = شمارهٔ بازی در فایلی که چند بازی دارد
choice-notation-standard = استاندارد (شروع از e1، دیوار با خانهٔ پایین چپ)
choice-notation-glendenning = گلندنینگ (شروع از e9، دیوارها در ردیف ۱ تا ۸)
choice-notation-qtp = شیوهٔ QTP (شروع از e9، دیوارها در ردیف ۲ تا ۹)
choice-notation-upper-left = بالا چپ (شروع از e1، دیوار با خانهٔ بالا چپ)
option-player = بازی‌های چه کسی
option-variant = کدام بازی
option-theme = ترفندی که می‌خواهید تمرین کنید
option-language = انگلیسی یا فارسی
option-pings = وقتی بازی‌ای منتظر شماست اعلان بگیرید
option-confirm = پیش از ثبت نوبت، پیش‌نمایش ببینید
option-text-board = شرح متنی هر صفحه، برای صفحه‌خوان‌ها
option-threads = هر بازی تازه در ترد جداگانه انجام شود
option-gipf-rules = قوانینی که گیپف به‌طور پیش‌فرض با آن بازی می‌شود
option-line = نوبت‌ها با فاصله، اول حرکت حریف. برای دیدن حرکت‌های شرطی خالی بگذارید
option-turn = نمایش وضعیت پس از این نوبت
option-vacation-duration = مدت، مانند «۷ روز»، یا «خاموش». برای دیدن سهمیه خالی بگذارید
option-flip = در تصویرهای خصوصی، سمت خودتان پایین باشد
option-dm = نوبت‌ها و یادآوری‌ها به‌جای منشن در پیام خصوصی بیایند
option-old-boards = صفحه‌های قبلی پس از آمدن صفحهٔ تازه چه شوند
option-vacation-days = روزهای مرخصی هر عضو در سال
option-channel = کانال متنی یا انجمنی که ترد بازی‌ها در آن ساخته می‌شود
option-news = کانال متنی یا اطلاع‌رسانی برای اعلام دعوت‌های باز، نتیجه‌ها و دورها
option-referees = نقشی که دارندگانش داورند، علاوه بر کسانی که Manage Messages دارند
option-time-zone = منطقهٔ زمانی تاریخ‌های تایپ‌شده و معمای روز، مانند Asia/Tehran
option-name = نام مسابقات
option-format = روش برگزاری
option-starts = زمان شروع، مانند «۲۵ دی ساعت ۱۸»، «فردا ۱۸:۰۰» یا «۳ روز»
option-max-players = بیشترین تعداد بازیکن
option-repeat = با شروع هر دوره، ثبت‌نام دورهٔ بعد باز شود
option-rounds = تعداد دورهای سوئیسی. برای تعیین خودکار خالی بگذارید
option-double = هر دو حریف با هر دو رنگ بازی کنند (در نبرد پیش‌فرض: روشن)
option-tournament-clock = مهلت هر نوبت، مانند «۳ روز»، یا زمان کل مانند «۳ روز + ۱۲ ساعت»
option-tournament-id = شناسهٔ روی کارت. برای مسابقات همین کانال خالی بگذارید
option-director-id = شناسهٔ روی کارت. برای مسابقات همین کانال خالی بگذارید
option-director-player = چه کسی وارد شود یا برگردد
option-director-clock = مهلت هر نوبت در بازی‌هایی که هنوز شروع نشده‌اند
option-director-starts = زمان تازهٔ شروع، مانند «۲۵ دی ساعت ۱۸»، یا off برای شروع دستی
option-tournament-player = انصراف چه کسی. برای خودتان خالی بگذارید
option-referee-player = کدام عضو
option-referee-annul-id = شناسهٔ زیر صفحهٔ بازی
option-referee-result-id = شناسهٔ زیر صفحهٔ بازی
option-outcome = نتیجهٔ بازی. نام‌ها را پیش از تأیید می‌بینید
option-reason = دلیل، که اعلام و ثبت می‌شود
choice-format-round-robin = دوره‌ای
choice-format-swiss = سوئیسی
choice-format-knockout = حذفی
choice-repeat-never = بدون تکرار
choice-repeat-weekly = هر هفته
choice-repeat-monthly = هر ماه میلادی
choice-outcome-first = برد بازیکن اول
choice-outcome-second = برد بازیکن دوم
choice-outcome-draw = مساوی
choice-outcome-replay = تکرار بازی
choice-boards-shrink = خلاصه در یک خط
choice-boards-keep = ماندن تصویر
choice-first-me = من
choice-first-opponent = حریفم
choice-first-random = قرعه‌کشی
choice-players-2 = دونفره
choice-players-4 = چهارنفره
choice-rules-battle = نبرد: حرکت و بیرون انداختن (بازی برگهٔ قوانین فارسی)
choice-rules-basic = پایه: ساده‌ترین شکل گیپف اصلی
choice-rules-standard = استاندارد: گیپف اصلی با مهره‌های گیپف
choice-rules-tournament = مسابقه‌ای: گیپف اصلی از صفحهٔ خالی
choice-level-1 = ۱: تازه‌کار
choice-level-2 = ۲: متوسط
choice-level-3 = ۳: باتجربه
choice-level-4 = ۴: قوی
choice-level-5 = ۵: تمام توان
choice-game-quoridor = کریدور
choice-game-gipf-standard = گیپف
choice-game-gipf-battle = نبرد گیپف
choice-about-quoridor = زودتر به آن طرف برسید و با دیوار راه حریف را ببندید.
choice-about-gipf-standard = مهره هل بدهید و ردیف چهارتایی بسازید.
choice-about-gipf-battle = روی همان صفحه، اما مهره‌ها سُر می‌خورند و همدیگر را بیرون می‌اندازند.
choice-unfinished = { $turn } (ادامه دارد)

## Tournaments and referees

tournament-title = 🏆 مسابقات **{ $name }** ({ $variant })
tournament-id = شناسهٔ مسابقات: { $id }
tournament-pairings = قرعه‌ها
tournament-which = منظورتان کدام مسابقات است؟ هنوز کاری انجام نشده.
tournament-which-id = منظورتان کدام مسابقات است؟ هنوز کاری انجام نشده. فرمان را دوباره با `id` آن بنویسید.
tournament-stage-open = شروع‌نشده
tournament-stage-round = در دور { $round }
tournament-rounds = { $count } دور
tournament-double = رفت و برگشت
tournament-starts = زمان شروع: { $time } ({ $when })
tournament-waits = با فرمان `/tournament start` برگزارکننده شروع می‌شود.
tournament-entrants = بازیکنان ({ $count } از { $capacity }): { $players }
tournament-others = { $count } نفر دیگر
tournament-starting = قرعهٔ دور اول به‌زودی کشیده می‌شود.
tournament-round-over = دور { $round } از { $rounds } تمام شده است.
tournament-paused = ⏸️ متوقف است.
tournament-running = دور { $round } از { $rounds } در جریان است. بازی‌های باقی‌مانده: { $left }
tournament-winner = 🥇 **قهرمان مسابقات: { $player }!**
tournament-winners = 🥇 **قهرمانان مشترک:** { $players }
tournament-no-winner = مسابقات بدون قهرمان تمام شد، چون هیچ‌کدام از کسانی که ماندند بازی تعیین‌کننده‌ای را با حضور خودشان نبردند.
tournament-cancelled = مسابقات لغو شد.
tournament-deserted = مسابقات لغو شد، چون کمتر از دو نفر ثبت‌نام کرده بودند.
tournament-series-over = سه دورهٔ پیاپی کسی ثبت‌نام نکرد، پس دیگر تکرار نمی‌شود.
tournament-row = رتبهٔ { $rank }: **{ $player }** (#{ $seed })
tournament-score = { $points } امتیاز (پوئن‌شکنی { $tie })
tournament-rounds-won = صعود از { $count } دور
tournament-withdrawn = انصراف
tournament-key-round-robin = عدد پس از # سید است. پوئن‌شکنی: سونبورن‌برگر (SB)، سپس بازی رودررو. هر ستون حریفِ همان ردیف است. `*` یعنی بدون بازی و × بی‌امتیاز.
tournament-key-swiss = # یعنی سید. پوئن‌شکنی: بوخ‌هولتس (BH)، سپس رودررو. `+3` برد از ردیف ۳، `+` استراحت، `*` بدون بازی و × بی‌نتیجه است.
tournament-key-knockout = عدد پس از # شمارهٔ سید است. در تصویر، طلایی‌ها صعود کرده‌اند.
tournament-table-alt = جدول نتیجه‌ها. رتبه و امتیاز هر بازیکن در متن جدول آمده است.
tournament-bracket-alt = نمودار حذفی. در متن جدول آمده هر بازیکن تا کجا صعود کرده است.
tournament-paired = دور { $round }: { $first } مقابل { $second } بازی را شروع می‌کند.
tournament-goes-on = دور { $round }: بازی { $first } و { $second } با همهٔ حرکت‌هایش همین‌جا ادامه دارد.
tournament-game-note = تسلیم یا تمام شدن وقت، حتی پیش از اولین حرکت، باخت است.
bulletin-entries = ثبت‌نام باز است. روی کارت مسابقه دکمهٔ ثبت‌نام را بزنید.
bulletin-round = دور { $round } از { $rounds } با { $games } بازی شروع شد.
bulletin-more-pairs = ادامهٔ بازی‌های دور { $round }:
bulletin-pair = { $first } مقابل { $second }
bulletin-starts-soon = اگر نمی‌توانید بازی کنید، تا آن موقع روی کارت مسابقه ثبت‌نامتان را لغو کنید.
bulletin-rescheduled = زمان شروع عوض شد. ثبت‌نام شما سر جایش است.
bulletin-bye = در دور { $round } استراحت دارید: بازی ندارید و برد حساب می‌شود.
bulletin-warned = ⚠️ در دور { $round } غایب بودید. هنوز در مسابقات هستید، اما با یک غیبت دیگر کنار گذاشته می‌شوید.
bulletin-dropped = دو دور غایب بودید و کنار گذاشته شدید. برگزارکننده می‌تواند با `/director add` شما را برگرداند.
bulletin-left = بازیکن **{ $player }** دیگر در مسابقات نیست.
bulletin-paused = ⏸️ مسابقات متوقف شد.
bulletin-paused-channel = ⏸️ مسابقات را متوقف کردم. { $why } اگر این کانال درست‌شدنی نیست، فرمان ادامه را در کانال جایگزین بزنید.
bulletin-paused-thread = ⏸️ مسابقات را متوقف کردم، چون ترد بازی { $game } حذف یا بسته شده است. با ادامهٔ مسابقات ترد تازه‌ای برایش می‌سازم.
bulletin-paused-damaged = ⏸️ مسابقات را متوقف کردم، چون بازی { $game } خوانده نمی‌شود. میزبان ربات که آن را تعمیر کند، مسابقات خودش ادامه می‌یابد. اگر زودتر ادامه بدهید، آن بازی از نو انجام می‌شود.
bulletin-how-to-resume = زمان بازی‌ها ایستاده و هیچ حرکتی از دست نمی‌رود. برگزارکننده یا داور با { $command } آن را ادامه می‌دهد.
bulletin-resumed = ▶️ مسابقات ادامه دارد و زمان بازی‌ها دوباره می‌گذرد.
bulletin-restored = ♻️ میزبان ربات ناچار شد نسخهٔ پشتیبان را برگرداند. متأسفانه دورها و نتیجه‌های بعد از آن از دست رفته و تردهایشان دیگر معتبر نیست. بازی‌های معتبر در `/games` است. وضعیت فعلی:
bulletin-overturned = ⚖️ با حکم داور نتیجهٔ نهایی این مسابقه عوض شد.
bulletin-reopened = ⚖️ با حکم داور این مسابقه دوباره به جریان افتاد و هنوز قهرمانی ندارد.
ladder-title = نردبان { $variant }
ladder-empty = هنوز کسی در آن نیست. عضو شوید تا نفر اول باشید.
ladder-outside = { $count } نفر در آن هستند. شما از پایین شروع می‌کنید، و نفرات پایین‌تر هر وقت بخواهند می‌توانند با شما بازی‌ای شروع کنند.
ladder-top = شما از میان { $count } نفر اول هستید. دیگران باید شما را به مبارزه بطلبند.
ladder-place = جایگاه شما { $place } از { $count } است. سبزها را الان می‌توانید به مبارزه بطلبید.
ladder-rules = با مبارزه‌طلبی بازی همان لحظه شروع می‌شود. اگر ببرید درست بالای حریف می‌نشینید. باخت با تمام شدن وقت یعنی حذف از نردبان.
ladder-duel = 🪜 مبارزهٔ نردبان: { $first } مقابل { $second } بازی را شروع می‌کند.
ladder-goes-on = 🪜 بازی نردبان { $first } و { $second } با همهٔ حرکت‌هایش همین‌جا ادامه دارد.
ladder-duel-note = اگر نفر پایین‌تر ببرد، درست بالای بازنده می‌نشیند. تمام شدن وقت، حتی پیش از اولین حرکت، یعنی حذف از نردبان.
ladder-dropped = { $player } از نردبان حذف شد و می‌تواند دوباره از پایین شروع کند.
ruling-forfeit = ⚖️ **{ $referee }** بازیکن **{ $player }** را در بازی { $id } بازنده اعلام کرد.
ruling-annul = ⚖️ **{ $referee }** بازی { $id } را باطل کرد.
ruling-loss = ⚖️ **{ $referee }** نتیجهٔ بازی { $id } را تعیین کرد: **{ $player }** بازنده است.
ruling-draw = ⚖️ **{ $referee }** نتیجهٔ بازی { $id } را مساوی اعلام کرد.
ruling-replay = ⚖️ **{ $referee }** بازی { $id } را باطل کرد و بازی تکرار می‌شود.
ruling-admit = ⚖️ **{ $referee }** بازیکن **{ $player }** را به مسابقات { $id } وارد کرد.
ruling-extend = ⚖️ **{ $referee }** زمان بازی { $id } را به مدت { $span } متوقف کرد.
ruling-resume = ⚖️ **{ $referee }** به توقف بازی { $id } پایان داد.
ruling-call-off = ⚖️ **{ $referee }** بازی { $id } را لغو کرد.
ruling-ban = ⚖️ **{ $referee }** بازیکن **{ $player }** را از دعوت‌ها، مسابقات، نردبان‌ها و رده‌بندی محروم کرد.
ruling-unban = ⚖️ **{ $referee }** محرومیت **{ $player }** را برداشت.
ruling-withdraw = ⚖️ **{ $referee }** بازیکن **{ $player }** را از مسابقات { $id } کنار گذاشت.
ruling-cancel = ⚖️ **{ $referee }** مسابقات { $id } را لغو کرد.
ruling-asks-consent = ⚖️ { $players }: **{ $referee }** خودش بازیکن این مسابقه است، پس برای این کار تا سه روز به موافقت شما نیاز دارد:
ruling-consent-refused = ⚖️ یکی از بازیکنان با حکم موافقت نکرد و چیزی عوض نشد. داوری که در این مسابقه بازی نمی‌کند هنوز می‌تواند آن را صادر کند.
ruling-reason = دلیل: { $reason }
ruling-title = {"**"}گزارش داوری**
ruling-none = گزارش داوری خالی است.
ruling-hidden = { $count } حکم در این صفحه نیامده، چون مربوط به تردی خصوصی یا کانالی است که آن را نمی‌بینید یا داورش نیستید.

## The coach. A reason is one sentence about a turn.

reason-path-stays = { $colour } همچنان { $steps } گام تا مقصد دارد.
reason-path-shortens = { $colour } به مقصد نزدیک‌تر می‌شود: { $after } گام به‌جای { $before }.
reason-path-grows = راه { $colour } دورتر می‌شود: { $after } گام به‌جای { $before }.
reason-obstructs = سر راه { $rival } می‌ایستد.
reason-waits = { $own } صبر می‌کند و دیوارهایش را برای بعد نگه می‌دارد.
reason-wins = با این حرکت بازی تمام است.
reason-captures = این حرکت { $pieces } مهرهٔ { $rival } را می‌گیرد{ $gipf ->
        [0] {""}
       *[other] ، از جمله { $gipf } مهرهٔ گیپف
    }.
reason-captures-double = این حرکت { $pieces } مهرهٔ { $rival } را می‌گیرد، از جمله { $gipf } مهرهٔ گیپف. هر مهرهٔ گیپف دو مهره حساب می‌شود.
reason-recovers = یک ردیف برداشته می‌شود و ذخیرهٔ { $own } به { $reserve } مهره می‌رسد.
reason-gives-row = این حرکت چهار مهرهٔ { $rival } را ردیف می‌کند و { $rival } باید تکلیف آن ردیف را روشن کند.
reason-threatens = این حرکت { $count } مهرهٔ { $rival } را در { $points } تهدید می‌کند.
reason-parries = { $rival } پیش از این { $before } مهره را تهدید می‌کرد، اما حالا { $after ->
        [0] هیچ مهره‌ای را تهدید نمی‌کند
       *[other] فقط { $after } مهره را تهدید می‌کند
    }.
outlook-line = پیش‌بینی رایانه برای ادامه { $line } است. پس از آن { $ending }.
outlook-quiet = پیش‌بینی رایانه برای ادامه { $line } است.
outlook-steps = { $colour } ({ $walls }) تا مقصد { $count } گام دارد
outlook-pieces = { $colour } { $count } مهره دارد
outlook-wins = { $colour } برنده است
outlook-draw = بازی مساوی است
chance-about = { $percent } درصد
chance-under = کمتر از { $percent } درصد
chance-over = بیش از { $percent } درصد
idea-line = {"**"}{ $title }.** { $sentence }
idea-heading = 📖 **{ $idea }**
idea-example = اینجا { $side } { $turn } را بازی کرده است.
idea-place = { $variant }، ترفند { $number } از { $total }
strategy-quoridor-last-stand = پیش از هر حرکت گام‌های حریف را بشمارید. اگر فقط یک گام مانده، چاره‌ای جز دیوار گذاشتن جلویش ندارید. از دیوارهایی که جلویش را می‌گیرند، آن را انتخاب کنید که راهش را دورتر می‌کند.
strategy-quoridor-race = در هر نوبت هر دو راه را بشمارید. اگر راه شما کوتاه‌تر است و حریف دیواری ندارد که آن را ببندد، فقط بدوید. اگر در چنین دویدنی می‌بازید، پیش از شروعش دیوار بگذارید.
strategy-quoridor-detour = هر دیوار یک نوبت شما را می‌گیرد، پس باید حریف را دست‌کم دو گام عقب بیندازد. شکافی را که راه او از آن می‌گذرد پیدا کنید و ببندید. حواستان باشد خودتان به آن شکاف نیاز نداشته باشید.
strategy-quoridor-walls = هر چه صفحه پرتر شود دیوار کاری‌تر می‌شود، پس دیوارِ در دست اغلب از یک گام باارزش‌تر است. تا وقتی حریف دیوار دارد، برای یک گام دیوار خرج نکنید. هر که دیوارش زودتر تمام شود، دیگر جوابی ندارد.
strategy-quoridor-jump = هر که کنار مهرهٔ دیگری برود، حریف از رویش می‌پرد و یک گام جلو می‌افتد. وقتی فقط یک خانه میانتان است، به آن خانه نروید. با یک دیوار مفید یا یک گام به پهلو صبر کنید تا حریف بیاید.
strategy-quoridor-two-walls = یک دیوار تنها را با یک گام می‌شود دور زد. دیوار دومی که به آن یا به لبه وصل شود، سدی بلند می‌سازد. اولی را طوری بگذارید که دومی کاری باشد، و مراقب دیوار اول حریف هم باشید.
strategy-quoridor-shield = ببینید کدام دیوار حریف بیشتر به شما ضرر می‌زند. دیوارها نباید روی هم بیفتند یا هم را قطع کنند، پس اگر دیوار شما جایش را بگیرد، آن خطر برای همیشه رفع می‌شود.
strategy-quoridor-two-routes = اگر یک دیوار بتواند شما را تا اول راه برگرداند، کوتاه‌ترین راه تله است. پیش از ورود به یک دالان ببینید اگر بسته شود چقدر باید برگردید. جایی بمانید که به هر دو راه نزدیک است، یا از همان اول راه امن را بروید.
strategy-quoridor-back-door = حریف فقط تا وقتی می‌تواند راه کوتاهتان را ببندد که راه دیگری داشته باشید. پس راه دورِ خودتان را با دیوار ببندید. آن‌وقت راه کوتاه تنها راه شماست و کسی اجازهٔ بستنش را ندارد.
strategy-quoridor-commit = تا وقتی حریف سر دوراهی است، بستن یک راه فقط او را به راه دیگر می‌فرستد. بگذارید در یکی پیش برود و آن‌وقت همان را ببندید. هر گامی که رفته باید برگردد.
strategy-gipf-standard-capture = ردیف چهارتایی هر مهرهٔ حریف را که در ادامه‌اش باشد می‌گیرد. دنبال خطی بگردید که سه مهرهٔ شما و مهره‌ای از حریف در آن است، و ببینید از کدام سمت می‌شود چهارمی را به آن هل داد.
strategy-gipf-standard-defence = پیش از هر حرکت، خط‌هایی را که حریف در آن‌ها سه مهره دارد نگاه کنید. اگر با یک حرکت چهارتایی می‌شود و مهرهٔ شما در ادامهٔ آن است، یکی از مهره‌هایش را از خط بیرون هل بدهید یا مهرهٔ خودتان را کنار ببرید.
strategy-gipf-standard-refill = اگر مهره‌ای برای وارد کردن نداشته باشید می‌بازید، هر قدر هم وضعتان روی صفحه خوب باشد. با سه مهره یا کمتر در ذخیره، ساختن ردیف از گرفتن مهره مهم‌تر است. آن‌قدر زود شروع کنید که اگر حریف یک بار خرابش کرد، باز فرصت داشته باشید.
strategy-gipf-standard-gipf-piece = هر مهرهٔ گیپف دو مهره حساب می‌شود و با رفتن آخری بازی را می‌بازید. مال خودتان را از خط‌هایی که حریف دارد پر می‌کند دور نگه دارید و ردیف‌هایتان را روی خطی بسازید که گیپف او در آن است.
strategy-gipf-standard-centre = مهره‌ای که در میانه است روی سه خط بلند قرار دارد و بیش از مهرهٔ کنار لبه به ردیف‌سازی کمک می‌کند. وقتی تهدیدی در کار نیست، مهره‌های خودتان را به میانه و مهره‌های حریف را به بیرون هل بدهید.
strategy-gipf-standard-double-threat = یک تهدید را معمولاً با یک حرکت می‌شود رفع کرد. دنبال حرکتی بگردید که هم‌زمان دو خط را آماده کند؛ بیشتر وقت‌ها با بردن مهره به جایی که آن دو خط هم را قطع می‌کنند.
strategy-gipf-standard-costly-row = ردیف را هر که ساخته باشد باید برداشت. اگر چیزی نگیرد، صاحبش فقط جایش را روی صفحه از دست می‌دهد. مهره‌های خوش‌جای حریف را به چنین ردیفی هل بدهید و خودتان فقط وقتی بسازید که به ذخیره نیاز دارید.
strategy-gipf-standard-starve = حواستان به ذخیرهٔ حریف باشد. وقتی به دو سه مهره رسید، لازم نیست چیزی بگیرید. فقط هر ردیفش را پیش از کامل شدن خراب کنید تا دیگر مهره‌ای برای وارد کردن نداشته باشد.
strategy-gipf-battle-capture = مهره‌ای بیرون می‌افتد که خطش از خودش تا لبه پر باشد. اول این مهره‌های حریف را پیدا کنید. بعد در هر خط دنبال مهره‌ای از خودتان بگردید که الان یا در نوبت بعد بتواند تا کنارش برود.
strategy-gipf-battle-defence = پیش از هر حرکت، مهره‌های خودتان را در لبه و کنار آن وارسی کنید: آیا مهره‌ای از حریف می‌تواند تا کنارشان بیاید؟ اگر آری، مهره را جابه‌جا کنید، راه را ببندید یا پشتش را خالی کنید. مهرهٔ تازه‌وارد را هم فراموش نکنید.
strategy-gipf-battle-chain = مهره‌هایی که بی‌فاصله تا لبه پشت هم ایستاده‌اند با هم بیرون می‌افتند. زنجیره‌های حریف را، مثلاً در دو ردیف اولش، نشانه بگیرید و میان مهره‌های خودتان فاصله بگذارید.
strategy-gipf-battle-recapture = مهره‌ای که می‌زند همان‌جا می‌ماند، اغلب نزدیک لبه و میان مهره‌های حریف. پیش از زدن بشمارید در پاسخ چه از دست می‌دهید. خودتان هم می‌توانید مهره‌ای را طعمه کنید، اگر پاسختان بیشتر می‌گیرد.
strategy-gipf-battle-double-threat = حریف در هر نوبت فقط یک مهره را حرکت می‌دهد. مهره‌ای که سر تقاطع دو خط باز بایستد در هر دو تهدید می‌سازد و حریف فقط به یکی می‌رسد.
strategy-gipf-battle-prize = جایزه را روی هر گرهِ خالی می‌شود گذاشت، پس یک حرکت رایگان است. آن را روی خط بازی بگذارید که به مهرهٔ بی‌دفاع حریف می‌رسد، و دور از لبه تا خودش بیرون نیفتد.
strategy-gipf-battle-starve = بازیکنی که ذخیره ندارد می‌بازد، مگر اینکه مهرهٔ گیپفی روی صفحه داشته باشد. وقتی ذخیرهٔ حریف رو به پایان است، دنبال آخرین گیپفش بروید و یکی از گیپف‌های خودتان را در میانهٔ صفحه امن نگه دارید.
choice-idea-last-stand = جلوگیری از برد حریف
choice-idea-race = شمردن گام‌ها
choice-idea-detour = دور کردن راه
choice-idea-walls = دیوارهای در دست
choice-idea-jump = پرش به نفع کیست
choice-idea-two-walls = دو دیوار با هم
choice-idea-shield = گرفتن جای دیوار حریف
choice-idea-two-routes = باز نگه داشتن دو راه
choice-idea-back-door = بستن راه پشتی خود
choice-idea-commit = صبر تا حریف راهش را انتخاب کند
idea-last-stand = { $rival } یک گام تا برد داشت و حالا { $steps } گام دارد.
idea-race = حالا { $own } { $steps } گام تا مقصد دارد و { $rival } { $theirs } گام. هیچ دیواری هم جلویش را نمی‌گیرد.
idea-shield = { $rival } می‌توانست با { $walls } راه { $own } را { $steps } گام دورتر کند. حالا دیگر جایی برای این کار نیست.
idea-back-door = { $rival } می‌توانست با { $walls } راه { $own } را { $steps } گام دورتر کند. حالا این کار آخرین راه { $own } را می‌بندد و مجاز نیست.
idea-jump = با این پرش در یک نوبت دو گام جلو می‌رود.
idea-jump-next = اگر { $rival } طبق پیش‌بینی { $reply } را بازی کند، { $own } به { $square } می‌پرد و یک گام جلو می‌افتد.
idea-jump-denied = اگر به { $square } می‌رفت، { $rival } می‌پرید و یک گام جلو می‌افتاد.
idea-two-walls = این دیوار زمینه را برای { $wall } آماده می‌کند که راه { $rival } را { $steps } گام دورتر می‌کند.
idea-two-walls-ready = حالا دیوار { $wall } می‌تواند راه { $rival } را { $steps } گام دورتر کند.
idea-detour =
    این دیوار راه { $rival } را { $steps } گام دورتر می‌کند و راه { $own } { $cost ->
        [0] فرقی نمی‌کند
       *[other] فقط { $cost } گام دورتر می‌شود
    }.
idea-two-routes = اگر به { $square } می‌رفت، { $rival } با { $walls } راهش را { $steps } گام می‌کرد. از این خانه در بدترین حالت { $fewer } گام می‌شود.
idea-other-route = دیوار { $wall } می‌تواند راه کوتاه را { $steps } گام دورتر کند، پس { $own } از همین حالا به راه دیگر می‌رود.
idea-commit =
    بستن راه حریف الان { $now ->
        [0] اثری ندارد
       *[other] حداکثر { $now } گام اثر دارد
    }. وقتی { $rival } جلوتر رفت، { $wall } راهش را { $steps } گام دورتر می‌کند.
idea-walls-saved =
    فعلاً هیچ دیواری { $rival } را بیش از یک گام عقب نمی‌اندازد، پس بهتر است جلو برود. { $own } { $walls ->
        [0] دیگر دیواری ندارد
       *[other] { $walls } دیوار دارد
    } و { $rival } { $theirs ->
        [0] هیچ
       *[other] { $theirs } تا
    }.
idea-walls-outlast = { $rival } دیگر دیواری برای پاسخ ندارد. این دیوار راهش را { $steps } گام دورتر می‌کند و در ادامه { $own } جلو می‌افتد.
fault-missed-win = { $own } می‌توانست همین حالا به مقصد برسد.
idea-walls-make-up = { $own } { $steps } گام عقب است، اما برای جبرانش { $walls ->
        [0] دیگر دیواری ندارد
       *[other] { $walls } دیوار دارد
    } و { $rival } { $theirs ->
        [0] هیچ
       *[other] { $theirs } تا
    }.
fault-last-stand = { $rival } یک گام تا مقصد داشت و فقط دیوار جلویش را می‌گرفت.
fault-allows-wall = حالا { $rival } با دیوار { $wall } راه { $own } را { $steps } گام دورتر می‌کند.
fault-allows-walls = حالا { $rival } با دو دیوار { $walls } راه { $own } را { $steps } گام دورتر می‌کند.
fault-jump = حالا { $rival } به { $square } می‌پرد و یک گام جلو می‌افتد.
fault-too-soon =
    این دیوار زود است و { $steps ->
        [0] راه حریف را دورتر نمی‌کند
       *[other] فقط { $steps } گام اثر دارد
    }. اگر صبر می‌کرد تا { $rival } جلوتر برود، دیوار اثر بیشتری داشت.
fault-own-detour =
    این دیوار راه خودِ { $own } را { $cost } گام دورتر می‌کند، اما راه { $rival } { $steps ->
        [0] فرقی نمی‌کند
       *[other] فقط { $steps } گام دورتر می‌شود
    }.
fault-wall-wasted =
    این دیوار راه { $rival } را { $steps ->
        [0] دورتر نمی‌کند
       *[other] فقط { $steps } گام دورتر می‌کند
    }. حالا { $own } { $walls ->
        [0] دیگر دیواری ندارد
       *[other] { $walls } دیوار دارد
    } و { $rival } { $theirs ->
        [0] هیچ
       *[other] { $theirs } تا
    }.
fault-walls-short =
    این دیوار فعلاً { $steps } گام سود دارد، اما حالا { $own } { $walls ->
        [0] دیگر دیواری ندارد
       *[other] { $walls } دیوار دارد
    } و { $rival } { $theirs ->
        [0] هیچ
       *[other] { $theirs } تا
    }.
fault-loses-time = این حرکت مهره را به مقصد نزدیک‌تر نمی‌کند. { $own } { $steps } گام تا مقصد دارد و { $rival } { $theirs } گام.
fault-race = پس از { $reply }، { $rival } { $theirs } گام تا مقصد دارد و { $own } { $steps } گام. دیگر هیچ دیواری جلویش را نمی‌گیرد.
fault-lets-through = حالا { $rival } به { $square } می‌رود و از جایی که می‌شد با دیوار معطلش کرد می‌گذرد.
fault-runs-behind = دویدن کافی نیست. نوبت با { $rival } است که { $theirs } گام تا مقصد دارد، و { $own } { $steps } گام.
missed-last-stand = { $rival } یک گام تا مقصد داشت و باید جلویش گرفته می‌شد.
missed-race = { $own } می‌توانست زودتر برسد و هیچ دیواری هم جلویش را نمی‌گرفت.
missed-detour = دیواری بود که راه { $rival } را بیش از این حرکت دور می‌کرد.
missed-walls = هنوز هیچ دیواری اثر چندانی نداشت و وقت جلو رفتن بود.
missed-outlast = { $rival } دیگر دیواری برای پاسخ ندارد، پس می‌شد با یک دیوار جلو افتاد.
fault-unnamed = حرکت دیگری هست که اثر بیشتری دارد.
missed-jump = دو مهره داشتند به هم می‌رسیدند و { $own } می‌توانست از این رویارویی سود ببرد.
missed-two-walls = می‌شد دیواری گذاشت که دیوار بعدی { $own } را بسیار کاری‌تر کند.
missed-shield = { $own } می‌توانست جای خطرناک‌ترین دیوار { $rival } را بگیرد.
missed-two-routes = با حرکتی دیگر، دیوارهای حریف کمتر به راه { $own } آسیب می‌زد.
missed-back-door = { $own } می‌توانست راه دورِ خودش را ببندد تا حریف اجازهٔ بستن راه کوتاه را نداشته باشد.
missed-commit = { $own } می‌توانست صبر کند تا { $rival } جلوتر برود و بعد دیوار کاری‌تری بگذارد.
choice-idea-capture = گرفتن مهره
choice-idea-defence = دیدن تهدید حریف
choice-idea-double-threat = تهدید دوگانه
choice-idea-starve = خالی کردن دست حریف
choice-idea-refill = پر کردن ذخیره
choice-idea-gipf-piece = مهرهٔ گیپف در خطر
choice-idea-centre = مرکز صفحه
choice-idea-costly-row = ردیفی که به ضرر صاحبش است
choice-idea-chain = زنجیره در لبه
choice-idea-recapture = زدن و خوردن
choice-idea-prize = تهدید با جایزه
idea-double-threat = دو تهدید جدا می‌سازد، روی { $points }. { $rival } به یکی می‌رسد و دیگری عملی می‌شود.
idea-capture-now = { $own } با { $turn } و ادامهٔ آن { $taken } مهره می‌گیرد و { $given ->
        [0] مهره‌ای نمی‌دهد
       *[other] { $given } مهره می‌دهد
    }.
idea-capture-later = { $own } در یکی از نوبت‌های بعد با { $turn } مهره می‌گیرد. روی هم { $taken } مهره می‌گیرد و { $given ->
        [0] مهره‌ای نمی‌دهد
       *[other] { $given } مهره می‌دهد
    }.
idea-gipf-now = { $own } با { $turn }، { $count } مهرهٔ گیپف { $rival } را می‌گیرد و { $left ->
        [0] دیگر گیپفی برایش نمی‌ماند
       *[other] فقط { $left } تا برایش می‌ماند
    }.
idea-gipf-later = { $own } در یکی از نوبت‌های بعد با { $turn }، { $count } مهرهٔ گیپف { $rival } را می‌گیرد و { $left ->
        [0] دیگر گیپفی برایش نمی‌ماند
       *[other] فقط { $left } تا برایش می‌ماند
    }.
idea-starve-reserve = { $rival } { $reserve ->
        [0] ذخیره‌ای
       *[other] فقط { $reserve } مهره در ذخیره
    } { $reserve ->
        [0] ندارد
       *[other] دارد
    } و پیش از آنکه ردیفی بسازد دستش خالی می‌شود.
idea-costly-row = { $rival } را وادار به ردیفی می‌کند که چیزی نمی‌گیرد، و { $pieces } مهره‌اش باید از صفحه برود.
idea-refill-now = ذخیرهٔ { $own } به { $reserve } مهره رسیده بود. با { $turn } یک ردیف برداشته می‌شود و ذخیره به { $refilled } می‌رسد.
idea-refill-next = ذخیرهٔ { $own } به { $reserve } مهره رسیده بود. در نوبت بعد با { $turn } یک ردیف برداشته می‌شود و ذخیره به { $refilled } می‌رسد.
idea-centre =
    حالا از هفت گرهِ میانی، { $own } { $spots ->
        [0] هیچ‌کدام
       *[other] { $spots } تا
    } را دارد و { $rival } { $theirs ->
        [0] هیچ‌کدام
       *[other] { $theirs } تا
    } را. بیشتر خط‌ها از همین‌جا می‌گذرند.
idea-starve-gipf = { $turn } { $left ->
        [0] آخرین مهرهٔ گیپف
       *[other] یکی از دو مهرهٔ گیپف
    } { $rival } را بیرون می‌اندازد و ذخیره‌اش هم رو به پایان است.
idea-chain-now = مهره‌های { $rival } تا لبه پشت هم ایستاده‌اند، پس { $turn } یک‌جا { $pieces } مهره را بیرون می‌اندازد.
idea-chain-next = این حرکت زمینهٔ { $turn } است که یک‌جا { $pieces } مهرهٔ { $rival } را بیرون می‌اندازد.
idea-prize = جایزه در { $point } بی‌درنگ { $points } را تهدید می‌کند.
idea-recapture = { $rival } می‌تواند { $given } مهره بزند، اما { $turn } در پاسخ { $taken } مهره می‌گیرد.
fault-double-threat = حالا { $rival } با { $reply } هم‌زمان دو تهدید می‌سازد.
fault-hands-over = این حرکت برای { $rival } ردیفی می‌سازد که { $pieces } مهره می‌گیرد.
fault-unanswered = { $rival } تهدید به گرفتن مهره می‌کرد و حالا با { $turn }، { $pieces } مهره می‌گیرد.
fault-exposes = این حرکت به { $rival } فرصتی می‌دهد که پیش‌تر نداشت: با { $turn }، { $pieces } مهره می‌گیرد.
fault-loses-later = حالا { $rival } { $reply } را بازی می‌کند و در ادامه با { $turn }، { $pieces } مهره از دست { $own } می‌رود.
fault-gipf-piece =
    در ادامه { $rival } با { $turn }، { $count } مهرهٔ گیپف { $own } را می‌گیرد و { $left ->
        [0] دیگر گیپفی برایش نمی‌ماند
       *[other] فقط { $left } تا برایش می‌ماند
    }.
fault-reserve = { $own } به‌موقع ردیف خوبی نمی‌سازد و به‌زودی { $reserve ->
        [0] ذخیره‌اش خالی می‌شود
       *[other] فقط { $reserve } مهره در ذخیره‌اش می‌ماند
    }.
fault-idle-row = این ردیف { $pieces } مهرهٔ { $own } را از صفحه برمی‌دارد و چیزی هم نمی‌گیرد.
fault-centre =
    چند نوبت بعد، از هفت گرهِ میانی { $own } { $spots ->
        [0] هیچ‌کدام
       *[other] { $spots } تا
    } را دارد و { $rival } { $theirs ->
        [0] هیچ‌کدام
       *[other] { $theirs } تا
    } را.
fault-starved =
    در ادامه { $rival } با { $turn } { $left ->
        [0] آخرین مهرهٔ گیپف
       *[other] یکی از دو مهرهٔ گیپف
    } { $own } را بیرون می‌اندازد، آن هم وقتی ذخیره‌اش رو به پایان است.
fault-recapture = این حرکت { $taken } مهره می‌زند، اما { $reply } در پاسخ { $given } مهره می‌گیرد.
fault-chain = مهره‌های { $own } تا لبه پشت هم مانده‌اند و { $reply } یک‌جا { $pieces } تا را بیرون می‌اندازد.
missed-capture = با حرکتی دیگر می‌شد مهره‌های بیشتری از { $rival } گرفت.
missed-defence = { $rival } تهدید به گرفتن مهره می‌کرد و می‌شد جلویش را گرفت.
missed-double-threat = { $own } می‌توانست هم‌زمان دو تهدید بسازد.
missed-starve = دست { $rival } تنگ بود و می‌شد آن را خالی کرد.
missed-refill = ذخیرهٔ { $own } کم بود و می‌شد با یک ردیف پرش کرد.
missed-gipf-piece = می‌شد یک مهرهٔ گیپف { $rival } را گرفت.
missed-centre = با حرکتی دیگر می‌شد در مرکز، که بیشتر خط‌ها از آن می‌گذرند، جا باز کرد.
missed-costly-row = می‌شد { $rival } را وادار به ردیفی کرد که چیزی نمی‌گیرد.
missed-chain = می‌شد چند مهرهٔ { $rival } را یک‌جا بیرون انداخت.
missed-recapture = { $own } می‌توانست طعمه‌ای بگذارد که زدنش دست‌کم همان‌قدر به ضرر حریف تمام شود.
missed-prize = می‌شد جایزه را جایی گذاشت که تهدید بسازد.

# Puzzles and exercises

puzzle-title = 🧩 **{ $variant }**، معمای { $number }
puzzle-task = یک حرکت از همه بهتر است. پیدایش کنید.
puzzle-task-several = این معما { $count } حرکت دارد و پاسخ حریف را من بازی می‌کنم. اولی را پیدا کنید.
puzzle-goes-on = ✅ **{ $turn } درست است!** { $side } با { $reply } پاسخ می‌دهد. حرکت { $number } از { $count } را پیدا کنید.
puzzle-point = { $turn }: { $point }
puzzle-easy-day = 🌱 امروز معما آسان است و به درد تازه‌کارها هم می‌خورد.
puzzle-solvers = { $count ->
        [0] اینجا هنوز کسی حلش نکرده است.
       *[other] اینجا { $count } نفر آن را در تلاش اول حل کرده‌اند.
    }
puzzle-daily = {"**"}معمای امروز.** پاسختان را فقط خودتان می‌بینید.
puzzle-right = ✅ **{ $turn } درست است!**
puzzle-solution = 💡 پاسخ { $turn } است.
puzzle-wrong = ❌ { $turn } پاسخ نیست. پس از آن شانس بردتان { $chance } است.
puzzle-record =
    از { $tried } معما { $solved ->
        [0] هنوز هیچ‌کدام را در تلاش اول حل نکرده‌اید
       *[other] { $solved } تا را در تلاش اول حل کرده‌اید
    }: { $rating }.
exercise-heading = {"**"}{ $variant }**، تمرین { $number } از { $total }
exercise-jump = با یک حرکت، دو گام به مقصدتان نزدیک شوید.
exercise-block = نارنجی یک گام با برد فاصله دارد. جلویش را بگیرید.
exercise-lengthen = با یک دیوار، مسیر نارنجی را ۴ گام طولانی‌تر کنید.
exercise-row = یک ردیف چهارتایی از مهره‌های سفید بسازید.
exercise-capture = دست‌کم یک مهرهٔ سیاه را بگیرید.
exercise-capture-two = دست‌کم دو مهرهٔ سیاه را بگیرید.
exercise-capture-gipf = یک ردیف بسازید و با آن یکی از مهره‌های گیپف سیاه را بگیرید.
exercise-parry = سیاه مهره‌های شما را تهدید می‌کند. کاری کنید که نتواند هیچ مهره‌ای بگیرد.
exercise-wrong = ❌ با { $turn } نمی‌شود.
exercise-done = این آخرین تمرین بود. حالا با آسان‌ترین سطح رایانه بازی کنید و از راهنمایی کمک بگیرید، یا `/puzzle` را امتحان کنید.
