### Laukums in Latvian, the language that the others must match key for key.
###
### This is Fluent (projectfluent.org). Correct the words after each "=", and keep every { $name }:
### the page puts a name or a number there. Where the words depend on a number, [zero] is for 0, 10,
### 11 to 19, 20 and so on, [one] for 1, 21, 31 and so on, and *[other] for the rest.
### docs/development.md says how to check a change and how to add a language.

## Numbers and small patterns

# A whole number with a half added.
and_a_half = { $whole },5
seconds = { $seconds } s
minutes = { $minutes } min
moment = { $day }.{ $month }.{ $year } { $time }
numbered = { $number }. { $label }
# A number with one decimal.
decimal = { $whole },{ $tenth }
# Makes a sentence of a clause.
sentence = { $clause }.
even_so = Tomēr { $clause }.
count_points = { $points ->
    [zero] { $points } punktu
    [one] { $points } punkts
   *[other] { $points } punkti
}
count_captures = { $captures ->
    [zero] { $captures } gūstekņu
    [one] { $captures } gūsteknis
   *[other] { $captures } gūstekņi
}
count_wins = { $wins ->
    [zero] { $wins } uzvaru
    [one] { $wins } uzvara
   *[other] { $wins } uzvaras
}
count_liberties = { $liberties ->
    [zero] { $liberties } elpu
    [one] { $liberties } elpa
   *[other] { $liberties } elpas
}
count_games = { $games ->
    [zero] { $games } partiju
    [one] { $games } partija
   *[other] { $games } partijas
}

## The header, the menu and the banners

# The name of this language, in this language.
language_name = Latviski
mnk = Krustiņi un nullītes
five = Pieci pēc kārtas
go = Go
mnk_subtitle = Desas jebkura izmēra laukumā
five_subtitle = Gomoku un rendzju lielā laukumā
go_subtitle = Liec kauliņus, ielenc un sagūsti
menu = Izvēlne
close = Aizvērt
back = Atpakaļ
rules = Noteikumi
how_to_play = Kā spēlēt
my_games = Manas spēles
read_position = Nolasīt pozīciju
aids = Palīglīdzekļi
show_liberties = Elpu skaits
show_atari = Grupas ar vienu elpu (atari)
show_numbers = Gājienu numuri
show_estimate = Teritorijas novērtējums
thinking_time = Datora domāšanas laiks
settings = Iestatījumi
sound = Skaņas
export_unsaved = Eksportēt
make_room = Dzēst vecās spēles
update_ready = Ir pieejama jauna versija.
update = Atjaunināt
part_not_loaded = Šo lietotnes daļu neizdevās ielādēt. Pārbaudi savienojumu un mēģini vēlreiz.
unsaved_game = Spēle netiek saglabāta: { $name }.
unsaved_games = Spēle netiek saglabāta: { $name } (un vēl { $others }).
unsaved_progress = Mācībās paveiktais netiek saglabāts.
unsaved_settings = Iestatījumi netiek saglabāti.
storage_refuses = Pārlūka krātuve ir pilna vai bloķēta.
storage_unreadable = Saglabātās spēles nevar nolasīt: pārlūka krātuve ir bloķēta.
backup_advice = Šis pārlūks izdzēš tavas spēles un mācībās paveikto, ja nedēļu neatver šo lapu. Eksportē kopiju. Vēl drošāk: izvēlnē “Kopīgot” pievieno lapu sākuma ekrānam un importē kopiju tur.
understood = Sapratu
kept_both_tabs = Šī spēle tikko mainījās arī citā cilnē. Paturētas abas versijas: otra ir sarakstā “Manas spēles”.
changed_in_another_tab = Šī spēle tikko mainījās citā cilnē. Apskati laukumu un mēģini vēlreiz.
save_newer = Šo spēli saglabājusi jaunāka lietotnes versija. Tā paliek neskarta; atjaunini lapu.
save_damaged = Saglabātā spēle ir bojāta, un to nevar atvērt. Tā paliek neskarta.
settings_newer = Iestatījumus saglabājusi jaunāka lietotnes versija. Tie paliek neskarti; savas spēles atradīsi izvēlnē.
settings_damaged = Saglabātie iestatījumi ir bojāti. Tie paliek neskarti; savas spēles atradīsi izvēlnē.

## The players

black = Melnie
white = Baltie
cross = Krustiņš
nought = Nullīte
computer = Dators
player_number = { $number }. spēlētājs
# A typed name stays as it was typed, so no sentence may depend on its case or its gender.
name_and_side = { $name } ({ $side })
# These two stand inside a sentence.
black_in_sentence = melnie
white_in_sentence = baltie
# These three follow computer_plays, you_play and joined.
with_black = melnajiem
with_white = baltajiem
with_both = abiem
# These four follow the computer's name. The form gives them a capital.
easy = viegls
medium = vidējs
hard = grūts
grade_in_sentence = { $number }. līmenis

## The forms

conditions = Spēles nosacījumi
opponent = Ar ko spēlēsi?
with_a_person = Divatā
with_the_computer = Pret datoru
with_a_friend = Ar draugu
# Small words under those three.
on_one_device = vienā ierīcē
on_your_own = tu un dators
by_a_link = katrs savā ierīcē
usual_boards = Ierastie izmēri
you_play = Tu spēlē ar
clock = Pulkstenis
no_clock = Bez pulksteņa
level = Līmenis
other_level = Otrā datora līmenis
computer_plays = Dators spēlē ar
board = Laukums
columns = Kolonnas
rows = Rindas
win_length = Uzvaras virknes garums
player_x = Spēlētājs X
player_o = Spēlētājs O
name = Vārds
mark_x = Zīme X vietā
mark_o = Zīme O vietā
early_draw = Agrs neizšķirts: beigt raundu, tiklīdz neviens vairs nevar uzvarēt
komi = Komi
handicap = Handikaps
komi_explained = Punkti baltajiem par to, ka tie sāk otrie.
handicap_explained = Melnie kauliņi, ko vājākais uzliek pirms spēles.
capture_goal = Gūstekņi līdz uzvarai
more = Vairāk iespēju
reset = Atiestatīt
start = Sākt spēli
return_to_game = Atgriezties pie spēles
who_starts = Spēli sāk
paste_sgf = Ielīmē šeit SGF tekstu vai spēles saiti
paste_moves = Ielīmē šeit gājienus (piemēram, h8i9g7), SGF vai PSQ tekstu vai spēles saiti
freestyle = Brīvie
exact = Tieši pieci
renju = Rendzju
freestyle_explained = Uzvar pieci vai vairāk pēc kārtas.
exact_explained = Seši vai vairāk pēc kārtas neskaitās.
renju_explained = Melnajiem daži gājieni ir aizliegti.
swap2 = Swap2
swap2_explained = Godīgs sākums: sācējs uzliek trīs kauliņus, otrs izvēlas krāsu.
open_pasted = Atvērt ielīmēto
you_start = { $name } (sāc tu)
friend_starts = { $name } (sāk draugs)
in_a_row = { $win_length } pēc kārtas
highest_beaten = Augstākais pieveiktais līmenis: { $number }.
fischer = { $minutes } min + { $increment } s par gājienu (Fišera)
byo_yomi = { $minutes } min, tad { $periods } × { $period } s (bjojomi)
rules_simple = Vienkāršie
rules_japanese = Japāņu
rules_chinese = Ķīniešu
rules_capture = Atari go
rules_simple_explained = Punktus dod tavi kauliņi uz laukuma un gūstekņi. Tukšie krustpunkti punktus nedod.
rules_japanese_explained = Punktus dod ielenktā teritorija un gūstekņi. Tā spēlē turnīros.
rules_chinese_explained = Punktus dod ielenktā teritorija un tavi dzīvie kauliņi.
rules_capture_explained = Uzvar tas, kurš pirmais sagūsta. Vislabāk sākt ar šo spēli.
not_in_range = Ievadi veselu skaitli no { $least } līdz { $most }.
line_too_long = Tik gara virkne neietilpst laukuma īsākajā malā. Ievadi skaitli no 2 līdz { $max }.
name_too_long = Vārdā var būt līdz { $most } rakstzīmēm.
mark_not_one_character = Ievadi vienu rakstzīmi vai emocijzīmi.
mark_invisible = Zīmei jābūt redzamai.
marks_alike = Katram spēlētājam vajag savu zīmi.
komi_out_of_range = Ievadi skaitli no -{ $most } līdz { $most }, veselu vai ar pusi, piemēram, 6,5.
no_room_for_handicap = Tik mazā laukumā handikapam nav vietas. Ievadi 0.
handicap_out_of_range = Šajā laukumā ievadi 0 vai skaitli no 2 līdz { $max }.

## The controls of a game

grid = Spēles lauks
grid_help = Pārvietojies ar bultiņām vai ieraksti koordinātas, piemēram, B2. Enter izdara gājienu, jautājuma zīme nolasa pozīciju.
undo = Atsaukt gājienu
redo = Atkārtot gājienu
hint = Padoms
pass = Izlaist gājienu
confirm_move = Apstiprināt gājienu
unpause = Ļaut datoram spēlēt
resume = Atsākt spēli
confirm_count = Apstiprināt rezultātu
go_on = Turpināt
play_again = Spēlēt vēlreiz
back_to_game = Atpakaļ uz spēli
play_from_here = Spēlēt no šejienes
delete_variation = Dzēst variantu
restore_variation = Atjaunot variantu
earlier_round = Iepriekšējais raunds
later_round = Nākamais raunds
new_game = Jauna spēle
resign = Padoties
share = Kopīgot saiti
save_sgf = Saglabāt SGF
open_sgf = Atvērt SGF
save_psq = Saglabāt PSQ
copy_moves = Kopēt gājienus
two_more = Vēl divi kauliņi
move_time = Gājiena laiks
first = Uz sākumu
step_back = Solis atpakaļ
step_forward = Solis uz priekšu
last = Uz beigām
move_number = Gājiena numurs
variations = Varianti
score = Punkti
total = Kopā
open_border = Liels apgabals skar abas krāsas, tāpēc nepieder nevienam. Ja robeža palikusi vaļā, atsāc spēli un noslēdz to.
game_in_file = Partija datnē
link = Saite uz šo spēli
save_instead = Saglabāt kā datni
save_picture = Saglabāt attēlu
pause = Apturēt pulksteni
unpause_clock = Palaist pulksteni
face_to_face = Otrs spēlētājs sēž pretī
sequel_round = nākamais raunds
sequel_swapped = jauna spēle, krāsas mainās
sequel_same = jauna spēle, tās pašas krāsas
same_grade_even = tas pats līmenis bez handikapa
same_grade_with = tas pats līmenis, handikaps { $stones }
at_start = Sākums
move_counter = { $at_move }. gājiens no { $moves }
round_of = { $number }. raunds no { $count }
branch_pass = izlaists
branch_resignation = padošanās
no_move = bez gājiena
time_on_move = Šis gājiens ilgst { $time }
rules_and_komi = { $name } noteikumi · komi { $komi }
handicap_of = handikaps { $handicap }
item_territory = Teritorija
item_stones = Kauliņi
item_captures = Gūstekņi
item_dead = Pretinieka mirušie kauliņi
item_compensation = Handikapa kompensācija

## The line under the board

round_summary = { $draws ->
    [zero] { $number }. raunds · vajag { $win_length } pēc kārtas · { $draws } neizšķirtu
    [one] { $number }. raunds · vajag { $win_length } pēc kārtas · { $draws } neizšķirts
   *[other] { $number }. raunds · vajag { $win_length } pēc kārtas · { $draws } neizšķirti
}
goal_simple = Skaita kauliņus un gūstekņus, ne tukšās vietas
round_and_rules = { $number }. raunds · noteikumi: { $rules }
goal_japanese = Skaita teritoriju un gūstekņus
goal_chinese = Skaita teritoriju un dzīvos kauliņus
goal_capture = { $stones ->
    [one] Uzvar tas, kurš pirmais sagūsta { $stones } kauliņu
   *[other] Uzvar tas, kurš pirmais sagūsta { $stones } kauliņus
}
estimating = Novērtēju…
estimate_even = Novērtējums: spēki ir līdzīgi
estimate_lead = { $margin ->
    [one] Novērtējums: { $who } vadībā par { $margin } punktu
   *[other] Novērtējums: { $who } vadībā par { $margin } punktiem
}

## The first line of the status

black_to_move = Melno gājiens
white_to_move = Balto gājiens
to_move = Gājiens: { $who }
your_move = Tavs gājiens
thinking = { $who } domā…
paused = Pauze: pulkstenis ir apturēts
seeking_dead_stones = Meklēju mirušos kauliņus…
leads_by = { $margin ->
    [one] { $who } vadībā par { $margin } punktu
   *[other] { $who } vadībā par { $margin } punktiem
}
draw_as_it_stands = Pašlaik neizšķirts
looking_back = { $moves ->
    [0] Atskats: sākums
   *[other] Atskats: { $moves }. gājiens
}
round_ends = { $number }. raunds: { $end }
variation = Variants: tikai izmēģinājums
variation_ends = Tikai variants: { $end }
draw = Neizšķirts
draw_board_full = Neizšķirts: laukums ir pilns
recorded_result = Rezultāts: { $text }
you_won = Tu uzvarēji!
# One of these three may follow.
your_margin = Pārsvars: { $margin }.
opponent_resigned = Pretinieks padevās.
opponent_timed_out = Pretiniekam beidzās laiks.
won = Uzvarēja { $who }
won_by_points = { $margin ->
    [one] Uzvarēja { $who } ar { $margin } punkta pārsvaru
   *[other] Uzvarēja { $who } ar { $margin } punktu pārsvaru
}
won_by_resignation = Uzvarēja { $who }: { $loser } padevās
won_on_time = Uzvarēja { $who }: { $loser } pārsniedza laiku
won_by_forfeit = Uzvarēja { $who }: tehniskā uzvara

## The second line of the status. It must fit two lines of a phone.

# A report is one of the two that follow.
last_move = Pēdējais gājiens: { $who }, { $report }
move_report = { $point }.
capture_report = { $stones ->
    [zero] { $point }. Sagūstīti { $stones } kauliņu.
    [one] { $point }. Sagūstīts { $stones } kauliņš.
   *[other] { $point }. Sagūstīti { $stones } kauliņi.
}
brief_move = { $who }: { $report }
your_last_move = Tu ({ $who }): { $report }
# Stands in place of a point's name.
a_pass = izlaists
swap2_place_black = Sākuma pozīcijā jāuzliek melns kauliņš. Vēl jāliek kauliņi: { $left }.
swap2_place_white = Sākuma pozīcijā jāuzliek balts kauliņš. Vēl jāliek kauliņi: { $left }.
swap2_choose_or_add = Jāizvēlas krāsa vai jāuzliek vēl divi kauliņi. Tālāk ies baltie.
swap2_choose = Jāizvēlas sava krāsa. Tālāk ies baltie.
swap2_took_black = { $who } izvēlējās melnos. Tagad iet baltie.
swap2_took_white = { $who } izvēlējās baltos. Tagad iet baltie.
passed = { $who } izlaida gājienu. Vēl viens izlaists gājiens beigs spēli.
empty_scores_nothing = Tukšie krustpunkti punktus nedod.
fill_yours = Aizpildi savējos, pirms izlaid gājienu.
both_passed = Abi izlaida gājienu.
no_dead_found = Mirušos kauliņus neatradu. Pieskaries grupai, lai labotu.
dead_suggested = Atzīmēju mirušos kauliņus ({ $stones }). Pieskaries grupai, lai labotu.
dead_given = Bālie kauliņi ir miruši. Pieskaries grupai, lai labotu.
dead_as_recorded = Mirušie kauliņi ir atzīmēti kā datnē. Pieskaries grupai, lai labotu.
dead_unaided = Man neizdevās atrast mirušos kauliņus. Pieskaries tiem, lai atzīmētu.
border_may_be_open = Varbūt kāda robeža ir vaļā.
marked_dead = { $stones ->
    [zero] Grupa { $point } ({ $stones } kauliņu) ir mirusi.
    [one] Grupa { $point } ({ $stones } kauliņš) ir mirusi.
   *[other] Grupa { $point } ({ $stones } kauliņi) ir mirusi.
}
marked_alive = { $stones ->
    [zero] Grupa { $point } ({ $stones } kauliņu) ir dzīva.
    [one] Grupa { $point } ({ $stones } kauliņš) ir dzīva.
   *[other] Grupa { $point } ({ $stones } kauliņi) ir dzīva.
}
counted_simply = Abi izlaida gājienu. Saskaitīti kauliņi un gūstekņi.
count_below = Punktu aprēķins ir zemāk.
play_resumed = Spēle ir atsākta.
hopeless = Pēc gājiena { $point } neviens vairs nevar uzvarēt.
tap_again = { $point }? Pieskaries vēlreiz.
undone = Gājiens atsaukts.
redone = Gājiens atkārtots.
playing_from_here = Spēle turpinās no šejienes. Līdzšinējais turpinājums ir saglabāts.
variation_deleted = Variants izdzēsts.
time_left = Atlikušais laiks: { $seconds } s.
last_period = Pēdējais periods: { $seconds } s.
overtime = Papildlaiks: { $periods } periodi pa { $seconds } s.

## Hints

seeking_hint = Meklēju padomu…
hint_pass = Padoms: izlaid gājienu.
hint_at = Padoms: { $point }.
hint_because = Padoms: { $point } – { $why }.
because_wins = tas uzvar
because_blocks = tas aizšķērso pretiniekam ceļu
because_double_threat = tas rada divus draudus reizē
because_stops_double_threat = tas neļauj pretiniekam radīt divus draudus
because_threat = tas draud uzvarēt
because_prepares_double_threat = tas sagatavo divus draudus reizē
because_takes = { $stones ->
    [one] tas sagūsta { $stones } kauliņu
   *[other] tas sagūsta { $stones } kauliņus
}
because_atari = tas piesaka atari
because_connects = tas savieno tavus kauliņus
because_cuts = tas atdala pretinieka kauliņus
because_saves = { $stones ->
    [one] tas glābj { $stones } kauliņu
   *[other] tas glābj { $stones } kauliņus
}
because_captures = { $stones ->
    [one] tas ļauj sagūstīt { $stones } kauliņu
   *[other] tas ļauj sagūstīt { $stones } kauliņus
}
because_territory = tā tu iegūsi atzīmēto teritoriju
# An outlook is a clause inside a sentence of a hint or a review.
outlook_unknown = iznākums nav zināms
outlook_draw = būs neizšķirts, ja neviens nekļūdīsies
outlook_won = uzvarēja { $who }
outlook_wins = { $moves ->
    [one] { $who } var uzvarēt { $moves } gājienā
   *[other] { $who } var uzvarēt { $moves } gājienos
}
outlook_even = spēki ir līdzīgi
outlook_lead = { $margin ->
    [one] { $who } ir vadībā aptuveni par { $margin } punktu
   *[other] { $who } ir vadībā aptuveni par { $margin } punktiem
}

## Refused moves

cell_taken = Šī rūtiņa jau ir aizņemta.
foul_overline = Aizliegts gājiens: melnie nedrīkst salikt sešus vai vairāk pēc kārtas.
foul_double_four = Aizliegts gājiens: melnie nedrīkst izveidot divus četriniekus reizē.
foul_double_three = Aizliegts gājiens: melnie nedrīkst izveidot divus atvērtus trijniekus reizē.
choose_first = Vispirms jāizvēlas krāsa.
round_over = Šis raunds ir beidzies.
off_board = Tas ir ārpus laukuma.
point_occupied = Šis krustpunkts jau ir aizņemts.
suicide = Šeit kauliņam nebūtu nevienas elpas.
ko = “Ko” noteikums: uzreiz sagūstīt pretī nedrīkst. Vispirms izdari gājienu citur.
superko = “Ko” noteikums: šis gājiens atkārtotu pozīciju, kas jau ir bijusi.
play_stopped = Spēle ir apturēta.
no_such_point = Laukumā nav koordinātu { $name }.
no_stone_to_mark = Notiek skaitīšana. Lai liktu kauliņu, atsāc spēli.
computers_turn = Tagad ir datora gājiens.
start_clock_first = Vispirms palaid pulksteni.
worker_failed = Datoram neizdevās atbildēt. Spēle nav zudusi; mēģini vēlreiz vai pārlādē lapu.

## What a screen reader says of the board

reading_position = Nolasu pozīciju.
reading_points = { $name }: { $points }.
reading_nothing = { $name }: nav nekā.
reading_arrow = Bulta no { $from } uz { $to }.
reading_line = Līnija no { $from } līdz { $to }.
point_empty = tukšs
point_black = melns kauliņš
point_white = balts kauliņš
point_dead = miris
point_captured = te sagūstīts kauliņš
point_last = pēdējais gājiens
point_winning = uzvaras virknē
point_atari = atari
point_ko = aizliegts pēc “ko” noteikuma
point_forbidden = melnajiem aizliegts
point_hint = padoms
point_dimmed = aizēnots
point_selected = izcelts
point_mistake = kļūdainais gājiens
point_candidate = ieteikums { $label }
point_territory = { $owner } teritorija
point_likely = visticamāk, { $owner } teritorija
owner_black = melno
owner_white = balto
point_neutral = neitrāls krustpunkts
point_triangle = trijstūris
point_square = kvadrāts
point_circle = aplis
point_cross = krusts
point_label = atzīme { $text }
point_move = { $number }. gājiens
point_found = atrasts
point_branch = { $number }. variants

## Playing a friend

send_move = Nosūtīt gājienu
send_round = Aicināt turpināt
send_request = Nosūtīt lūgumu
send_count = Nosūtīt skaitījumu
send_answer = Nosūtīt atbildi
send_result = Nosūtīt rezultātu
go_on_elsewhere = Turpināt citā ierīcē
own_link_explained = Atver šo saiti savā otrā ierīcē vai pārlūkā. Citiem to nesūti: ar to var spēlēt tavā vietā.
show_own_qr = QR kods otrai ierīcei
ask_for_seat = Lūgt vietu: { $name }
claim_win = Pieprasīt uzvaru
call_off = Atcelt spēli
invite = Uzaicināt draugu
show_qr = Rādīt QR kodu
qr_code = QR kods ar saiti uz spēli
agree = Piekrist
decline = Noraidīt
really_resign = Vai tiešām padoties? To nevarēs atsaukt.
confirm_resign = Jā, padoties
cancel = Atcelt
paste_link = Ielīmē drauga saiti
open_link = Atvērt saiti
tag_you = tu
tag_friend = draugs
tag_present = ir šeit
tag_away = nav šeit
friends_move = Drauga gājiens
move_not_sent = Gājiens vēl nav nosūtīts
news_not_sent = Saite draugam vēl nav nosūtīta
result_not_sent = Rezultāts vēl nav nosūtīts
called_off = Spēle ir atcelta
call_answer = Gaida tavu atbildi
call_time = Atlikušas { $seconds } s
your_move_meanwhile = Spēlē ir tava kārta. Spied “Atpakaļ uz spēli”.
joined = Draugs aicina spēlēt.
going_on_here = Spēle turpinās šeit.
you_play_side = Tu spēlē ar { $side }.
seat_taken = Šī vieta jau ir aizņemta.
seat_regained = Draugs piekrita: vieta ir tava.
stranger_knocks = Kāds citā pārlūkā grib spēlēt drauga vietā. Piekrīti tikai tad, ja tas ir tavs draugs.
caught_up = Pievienoti tavi gājieni no cita pārlūka.
win_claimed = Tavs laiks beidzās, kamēr tevis šeit nebija.
own_link = Šī ir tava saite: tā jāatver draugam.
friend_asks_undo = Draugs lūdz atļauju atsaukt savu pēdējo gājienu.
friend_asks_resume = Draugs grib atsākt spēli. Ja piekrīti, spied “Atsākt spēli”.
friend_asks_count = Draugs apstiprināja šo rezultātu. Apstiprini arī tu vai labo atzīmes.
friend_changed_marks = Draugs mainīja atzīmes ierāmētajiem kauliņiem ({ $stones }). Tev bija { $before }. Apstiprini vai labo.
count_just_changed = Rezultāts tikko mainījās. Apskati to un apstiprini vēlreiz.
asked_undo = Gājiens tiks atsaukts, ja draugs piekritīs.
asked_resume = Spēle atsāksies, ja draugs piekritīs.
asked_count = Tagad rezultāts jāapstiprina arī draugam.
friend_agreed = Draugs piekrita.
friend_declined = Draugs nepiekrita.
rematch_begun = Draugs sāka nākamo spēli. Spied “Turpināt”.
round_begun = Draugs sāka nākamo raundu. Spied “Turpināt”.
later_game = Šī ir jaunākā spēle ar šo ielūgumu.
no_next_game = Nākamā spēle vēl nav sākta.
friends_turn = Tagad ir drauga gājiens.
friends_step = Drauga sūtītais nesaskan ar šo spēli, tāpēc nekas nav mainīts. Ja spēlēji citā pārlūkā, spied tur “Turpināt citā ierīcē”.
watching = Tu šo spēli tikai skaties.
no_hints = Spēlē ar draugu padomu nav.
contact_watching = Abas vietas ir aizņemtas, tāpēc tu tikai skaties.
contact_asking = Vieta būs tava, ja otrs spēlētājs piekritīs.
contact_spectating = Tu tikai skaties. Gājieni parādās paši.
contact_snapshot = Tu tikai skaties. Lai redzētu nākamos gājienus, palūdz jaunu saiti.
contact_grace = Ja draugs neatgriezīsies { $minutes } min laikā, varēsi pieprasīt uzvaru vai spēli atcelt.
contact_gone = Draugs nav atgriezies. Vari arī gaidīt vēl.
contact_connecting = Savienojos…
contact_no_relay = Šajā vietnē nav tiešsaistes spēles. Pēc katra gājiena nosūti draugam saiti un tad atver atbildi.
contact_relay_down = Tiešsaistes savienojuma pašlaik nav. Kamēr tas atjaunojas, gājienus var sūtīt ar saiti.
contact_away = Drauga pašlaik šeit nav. Kad draugs atvērs spēli, gājieni parādīsies paši.
contact_present = Draugs ir šeit. Gājieni parādās paši.
contact_finished = Nākamā spēle ir sākta. Spied “Turpināt”.

## The review. No sentence may claim more than the analysis shows.

review = Analizēt spēli
stop_review = Apturēt analīzi
resume_review = Analizēt tālāk
show_mistakes = Rādīt kļūdas
next_mistake = Nākamā kļūda
played_line = Spēlētais gājiens
better_line = Labākais gājiens
try_again = Mēģināt vēlreiz
show_answer = Rādīt atbildi
play_computer = Spēlēt ar datoru
save_review = Saglabāt SGF ar analīzi
graph = Spēles gaitas grafiks
graph_in_words = Grafiks vārdos
analysing = Analizēju spēli…
analysis_stopped = Analīze ir apturēta
no_mistakes = Lielas kļūdas neatradu
found_mistakes = { $mistakes ->
    [one] Atradu { $mistakes } kļūdu
   *[other] Atradu { $mistakes } kļūdas
}
standing = { $moves ->
    [0] Sākumā: { $outlook }.
   *[other] Pēc { $moves }. gājiena: { $outlook }.
}
move_and = { $number }. gājiens, { $what }
cost_points = { $points ->
    [zero] −{ $points } punktu
    [one] −{ $points } punkts
   *[other] −{ $points } punkti
}
cost_missed_win = varēja uzvarēt
cost_game = zaudē spēli
cost_allows_win = ļāva uzvarēt
cost_quick_win = ļāva ātri uzvarēt
# These two begin the sentences that follow.
the_move = Ar gājienu { $played }
the_pass = Izlaižot gājienu,
lost_points = { $points ->
    [zero] { $subject } zaudēti apmēram { $points } punktu.
    [one] { $subject } zaudēts apmēram { $points } punkts.
   *[other] { $subject } zaudēti apmēram { $points } punkti.
}
# The reason is one of the clauses that follow. The board marks what they speak of.
lost_points_because = { $points ->
    [zero] { $subject } zaudēti apmēram { $points } punktu: { $why }.
    [one] { $subject } zaudēts apmēram { $points } punkts: { $why }.
   *[other] { $subject } zaudēti apmēram { $points } punkti: { $why }.
}
why_atari = { $stones ->
    [1] atzīmētais kauliņš paliek atari
   *[other] atzīmētie kauliņi paliek atari
}
why_laddered = atzīmētos kauliņus noķer kāpnēs
why_broken_ladder = { $stones ->
    [1] atzīmētais kauliņš no kāpnēm izbēg
   *[other] atzīmētie kauliņi no kāpnēm izbēg
}
why_cut = { $stones ->
    [1] pretinieks atdala atzīmēto kauliņu
   *[other] pretinieks atdala atzīmētos kauliņus
}
why_missed_cut = { $stones ->
    [1] atzīmēto kauliņu varēja atdalīt
   *[other] atzīmētos kauliņus varēja atdalīt
}
why_dies = { $stones ->
    [1] atzīmētais kauliņš iet bojā
   *[other] atzīmētie kauliņi iet bojā
}
why_missed_kill = { $stones ->
    [1] atzīmēto kauliņu varēja sagūstīt
   *[other] atzīmētos kauliņus varēja sagūstīt
}
why_danger = atzīmētie kauliņi nonāk briesmās
why_missed_attack = atzīmētajiem kauliņiem varēja uzbrukt
why_open_border = atzīmētajā vietā robeža vēl ir vaļā
why_needless = { $worth ->
    [one] te viss jau bija izšķirts, bet atzīmētā vieta bija ap { $worth } punkta vērta
   *[other] te viss jau bija izšķirts, bet atzīmētā vieta bija ap { $worth } punktu vērta
}
why_elsewhere = { $worth ->
    [one] svarīgāka bija atzīmētā vieta, ap { $worth } punkta vērta
   *[other] svarīgāka bija atzīmētā vieta, ap { $worth } punktu vērta
}
why_ceded = atzīmētā teritorija tiek pretiniekam
why_reduced = pretinieks samazina atzīmēto teritoriju
why_missed_reduction = atzīmēto pretinieka teritoriju varēja samazināt
learn_about_it = Mācīties par to
risked_game = { $subject } spēli varēja zaudēt: tagad { $outlook }.
hastened = { $subject } netika novērsti tuvākie draudi: tagad { $outlook }.
lost_game = { $subject } spēle ir zaudēta.
lost_game_so = { $subject } spēle ir zaudēta: { $outlook }.
was_better = Labāk bija { $better }.
pass_was_better = Labāk bija izlaist gājienu.
missed_win = { $moves ->
    [one] Šeit varēja uzvarēt { $moves } gājienā.
   *[other] Šeit varēja uzvarēt { $moves } gājienos.
}
capture_unstoppable = Pēc šī gājiena ({ $played }) sagūstīšanu vairs nevarēja novērst.
would_have_drawn = Ar { $better } varēja panākt neizšķirtu.
no_loss_proved = Ar { $better } vēl varēja cīnīties.
after_better_move = Pēc labākā gājiena
after_played_move = Pēc spēlētā gājiena
likely_line = Ticamais turpinājums: { $names }. Tad { $outlook }.
line_after_move = Ja spēlē { $first }: { $outlook }. Gājieni: { $names }.
line_after_pass = Ja gājienu izlaiž: { $outlook }. Gājieni: { $names }.
find_better_move = Atrodi labāku gājienu
retry_move = Gājiens: { $who }. Spēlē bija { $point }.
retry_pass = Gājiens: { $who }. Spēlē tas tika izlaists.
checking = Pārbaudu…
good_move = Labs gājiens!
try_another_move = Pamēģini citu gājienu
try_as_good = Tas ir apmēram tikpat labs kā manējais.
try_wins = Ar to var uzvarēt.
try_holds = Tas nezaudē.
try_may_hold = Neatradu, kā pretinieks tagad varētu uzvarēt.
try_worse = { $points ->
    [one] Ar šo gājienu tu zaudē apmēram { $points } punktu.
   *[other] Ar šo gājienu tu zaudē apmēram { $points } punktus.
}
try_slack = Pēc šī gājiena uzvaras vairs nav.
try_slow = Tā var uzvarēt, bet ir daudz ātrāks ceļš.
try_resists = Tas novērš tuvākos draudus.
try_loses = Pēc šī gājiena pretinieks var uzvarēt.
try_unproved = Nezinu, vai šis gājiens der. Pamēģini citu.
caveat_proved = Te ir tikai tas, ko dators aprēķināja līdz galam
caveat_opinion = Arī dators var kļūdīties
review_signed = Laukums: { $caveat }.
note_better_move = Labāks { $number }. gājiens.
note_likely_line = Ticamais turpinājums pēc { $number }. gājiena.
caveat_small = Vērtē mazais tīkls, un tas var kļūdīties
caveat_strong = Vērtē KataGo tīkls, un arī tas var kļūdīties
review_with_strong = Analizēt ar KataGo tīklu (3 MB)
back_to_review = Atpakaļ uz analīzi
review_is_gone = Analizētās spēles šajā pārlūkā vairs nav.
move_lost = Zaudētie punkti: { $loss }.
is_best_find = Labākais atradums!
mean_loss = Zaudētie punkti vidēji gājienā
phase_opening = Sākumā
phase_middle = Vidū
phase_end = Beigās
best_find = Labākais atradums
what_if = Ja spēlētu tā…
what_if_explained = Solis atpakaļ noņem gājienu.

## The computer's suggestions, and its two networks

suggestions = Datora ieteikumi
suggested_moves = Ieteiktie gājieni un to zaudētie punkti
suggestion_best = labākais
suggestion_loss = −{ $loss }
suggestion_pass = Izlaist
suggestions_coming = Domāju…
suggestions_hidden = Ieteikumi ir paslēpti, lai neatklātu atbildi.
suggested_line = Ieteiktais turpinājums
line_back = Turpinājumā atpakaļ
line_forward = Turpinājumā uz priekšu
close_line = Aizvērt turpinājumu
suggestions_over = Te spēle ir beigusies. Paej soli atpakaļ.
keep_line = Paturēt kā variantu
line_kept = Variants ir pievienots spēlei.
using_small = Dators domā ar mazo tīklu.
using_strong = Dators domā ar KataGo tīklu.
network_coming = Lejupielādēju KataGo tīklu…
network_failed = KataGo tīklu neizdevās lejupielādēt, tāpēc dators domā ar mazo.
download_network = Lejupielādēt KataGo tīklu (3 MB)

## The editor

new_position = Izveidot pozīciju
edit = Rediģēt
edit_done = Gatavs
tool = Rīks
undo_edit = Atsaukt labojumu
redo_edit = Atkārtot labojumu
who_moves = Kam jāiet
black_moves = Iet melnie
white_moves = Iet baltie
right_line = Šī ir pareiza atbilde
promote = Padarīt par galveno
cut = Dzēst gājienu
game_info = Nosaukumi un ziņas par partiju
how_to_set_a_problem = Uzliec pozīciju, uzraksti jautājumu un ar rīku “Gājieni” izspēlē atbildi.
add_position = Pievienot pozīciju
play_by_two = Spēlēt divatā
solve = Risināt
show_all = Rādīt visu
collection = Krājums
editing = Rediģēšana · { $turn }
tool_black = Melns kauliņš
tool_white = Balts kauliņš
tool_moves = Gājieni
tool_eraser = Dzēšgumija
tool_triangle = Trijstūris
tool_square = Kvadrāts
tool_circle = Aplis
tool_cross = Krusts
tool_letters = Burti
tool_numbers = Skaitļi
tool_plays = { $tool }: melnie un baltie iet pēc kārtas.
tool_erases = { $tool }: noņem atzīmi vai kauliņu.
tool_toggles = { $tool }: viens pieskāriens uzliek, otrs noņem.
field_comment = Komentārs
field_node_name = Šīs pozīcijas nosaukums
field_title = Pieraksta virsraksts
field_black_name = Melno vārds
field_white_name = Balto vārds
field_black_rank = Melno rangs
field_white_rank = Balto rangs
field_date = Datums
field_event = Pasākums
changed = Mainīts.
edit_undone = Labojums atsaukts.
edit_redone = Labojums atkārtots.
moves_deleted = Gājiens un tā turpinājums ir izdzēsti.
set_up_aside = Kauliņi ir variantā; izspēlētā partija nemainās.
promoted = Šī tagad ir galvenā līnija.
promoted_with_result = Šī tagad ir galvenā līnija. Partijas rezultāts paliek tas pats.
smothered = Tā nevar: grupai { $name } nepaliktu nevienas elpas.
obstructs = Tā nevar: vēlākais gājiens { $name } kļūtu neatļauts. Vispirms to izdzēs.
played_moves_stay = Izspēlētos gājienus dzēst nevar. Dzēst var tikai variantus.
marked_by_comment = Komentārā vai nosaukumā par šo atbildi teikts pretējais. Vispirms izlabo to.
is_problem = Šis ir uzdevums
ask_here = Sākt uzdevumu šeit
field_question = Jautājums
question_moved = Uzdevums tagad sākas no šīs pozīcijas.
question_first = Vispirms aizej uz pozīciju pirms šī gājiena un spied “Sākt uzdevumu šeit”.
mark_the_answer = Ir vairākas atbildes, un neviena nav atzīmēta. Pareizās atbildes beigās ieliec ķeksīti.
ends_at_the_tick = Uzdevums beidzas ar atzīmēto gājienu. Ja jāatrod arī turpinājums, ieliec ķeksīti tā beigās.
set_up_in_line = Šīs izmaiņas būs redzamas tikai šajā variantā. Lai labotu uzdevuma pozīciju, ej uz tā sākumu.
set_up_at_start = Sākuma pozīciju var mainīt tikai pirms pirmā gājiena. Atgriezies sākumā.
editing_copy = Tu rediģē kopiju. Pati spēle paliek sarakstā “Manas spēles”.
turn_is_fixed = Atbildē abas puses iet pēc kārtas. Lai mainītu, kurš sāk, izdzēs atbildes vai kopas lapā spied “Mainīt krāsas”.

## Homework, as the pupil meets it

problem_number = { $number }. uzdevums
choose_problem = Izvēlies uzdevumu
find_the_move = Atrodi labāko gājienu.
you_have_problems = { $problems ->
    [zero] Tev ir { $problems } uzdevumu.
    [one] Tev ir { $problems } uzdevums.
   *[other] Tev ir { $problems } uzdevumi.
}
set_known = Šie uzdevumi jau bija tavā sarakstā.
set_corrected = Uzdevumi ir atjaunināti. Nemainīto uzdevumu rezultāti ir saglabāti.
shown_does_not_count = Tu jau redzēji atbildi, tāpēc uzdevums netiek ieskaitīts.
answer_guessed = Nav atzīmēts, kura atbilde ir pareiza, tāpēc par pareizu uzskatīta pirmā. Skolotājs to var atzīmēt, nospiežot “Rediģēt”.
no_answer_yet = Šim uzdevumam vēl nav pareizas atbildes. To var pievienot, nospiežot “Rediģēt”.
with_answers = arī atbildi
all_lines = Visi varianti
right_variation = Pareizs variants
wrong_variation = Nepareizs variants
whole_set = Visi uzdevumi
your_name = Tavs vārds
show_result_code = Rādīt rezultātu kā QR kodu
result_code = QR kods ar tavu rezultātu
name_first = Vispirms ieraksti savu vārdu.

## Making a set of problems

homework = Mājasdarbs
homeworks = Mājasdarbi
about_homework = Saliec uzdevumus un nosūti skolēniem saiti vai izdrukā darba lapu. Kad atvērsi viņu atsūtītās saites, rezultāti parādīsies tabulā.
choose_set = Kuram mājasdarbam pievienot šo uzdevumu?
new_set = Jauns mājasdarbs
set_title = Mājasdarbs { $date }
set_name = Nosaukums
set_is_empty = Te vēl nav neviena uzdevuma.
problems = Uzdevumi
count_problems = { $problems ->
    [zero] { $problems } uzdevumu
    [one] { $problems } uzdevums
   *[other] { $problems } uzdevumi
}
for_teaching = Skolotājam
add_to_set = Pievienot mājasdarbam
copy_to_set = Citam darbam
added_as = Pievienots mājasdarbam kā { $number }. uzdevums.
restore_pupil = Atgriezt tabulā
find_better = Partijā šeit tika pieļauta kļūda. Atrodi labāku gājienu.
add_problems = Pievienot uzdevumus
theme_or_lesson = Tēma vai nodarbība
lesson_named = Nodarbība · { $title }
problem_level = Līmenis
how_many = Skaits
add = Pievienot
draw_your_own = Vai izveido savu
add_from_games = Pozīciju no spēles vai kļūdu no analīzes pievieno turpat, ar pogu “Pievienot mājasdarbam”.
problems_added = Pievienotie uzdevumi: { $problems }.
none_to_add = Visi šie uzdevumi te jau ir.
problem_name = Uzdevuma nosaukums
move_earlier = Pa kreisi
move_later = Pa labi
duplicate = Dublēt
rotate = Pagriezt
swap_colours = Mainīt krāsas
earlier_page = Iepriekšējā lapa
later_page = Nākamā lapa
problem_moved = Tagad tas ir { $number }. uzdevums.
problem_duplicated = Kopija ir { $number }. uzdevums.
problem_rotated = Uzdevums pagriezts.
colours_swapped = Krāsas samainītas.
problem_deleted = { $number }. uzdevums izdzēsts.
rehearsal = Izmēģinājums
another_learners_work = Šos uzdevumus risināja cits skolēns. Vispirms sadaļā “Mācies” izvēlies vārdu { $name }.
rehearse = Izmēģināt kā skolēnam
end_rehearsal = Beigt izmēģinājumu
answers_guessed = Šajos uzdevumos pareizā atbilde nav atzīmēta, tāpēc par pareizu tiks uzskatīta pirmā: { $numbers }.
card_guessed = atbilde nav atzīmēta
# A fault is one of the three that follow.
fault_of = { $number }. uzdevums: { $fault }.
fault_unopenable = nevar atvērt
fault_blank = tukšs laukums
fault_no_answer = nav pareizas atbildes
more_faults = Un vēl { $more }.
not_sent = Saite nav izveidota. { $faults }
send_without = Kopīgot bez tiem
not_in_sgf = SGF datnē neietilpst krustiņu un nullīšu uzdevumi ({ $problems }). Tie ir saitē un eksportā.

## The results of homework

results = Rezultāti
pupil = Skolēns
solved = Atrisināti
grade_solved = atrisināts uzreiz
grade_corrected = atrisināts pēc kļūdas
grade_missed = nav atrisināts
grade_shown = apskatīta atbilde
grade_untried = nav mēģināts
grade_outdated = risināta agrāka versija
first_miss = pirmā kļūda: { $line }
report_filed = Rezultāts pievienots: { $name }.
report_known = Šis rezultāts jau bija tabulā: { $name }.
remove_pupil = Izņemt no tabulas
pupil_removed = { $name } vairs nav tabulā.
set_is_elsewhere = Šajā pārlūkā ir rezultāti, bet nav pašu uzdevumu. Atver šeit arī saiti, ko sūtīji skolēniem.
save_csv = Saglabāt CSV

## Paper and the wall

print = Drukāt
print_answers = Drukāt arī atbildes
worksheet = Darba lapa
name_line = Vārds:
set_code = QR kods ar šiem uzdevumiem
answers_to = Atbildes: { $title }
also_right = Der arī: { $moves }
not_printed = Lapā nav visu uzdevumu. { $faults }
too_long_for_code = Uzdevumu ir par daudz vienam QR kodam, tāpēc lapā koda nebūs.
projector = Rādīt pilnekrānā
projector_keys = Ar bultiņām vai pulti ej uz priekšu un atpakaļ; Esc aizver.
number_of = { $number }. no { $count }
save_png = Saglabāt PNG
copy_picture = Kopēt attēlu
picture_copied = Attēls nokopēts.
picture_not_copied = Šis pārlūks neļāva attēlu nokopēt. Saglabā to kā PNG.
picture_failed = Attēlu neizdevās izveidot.

## What a record says of a move, or of itself

sound_move = Labs gājiens.
very_good_move = Ļoti labs gājiens.
bad_move = Slikts gājiens.
very_bad_move = Ļoti slikts gājiens.
doubtful_move = Apšaubāms gājiens.
interesting_move = Interesants gājiens.
positions_unlisted = Datnē ir daudz pozīciju ({ $positions }). Sarakstā redzamas pirmās { $listed }.

## Lessons and problems. Their own words are in public/learn.

learn = Mācies
start_learning = Sākt mācīties
go_on_learning = Turpināt mācīties
new_to_go = Nezini, kā spēlēt? Iemācies!
daily_problem = Dienas uzdevums
mixed_problems = Jaukti uzdevumi
all_lessons = Visas nodarbības
try_in_lesson = Izmēģini nodarbībā
lesson_steps = Nodarbības soļi
next = Tālāk
other_problem = Cits uzdevums
lessons_loading = Ielādēju…
lessons_failed = Nodarbības un uzdevumus neizdevās ielādēt. Pārbaudi savienojumu.
go_lessons = Go nodarbības
mnk_lessons = Krustiņu un nullīšu nodarbības
five_lessons = Pieci pēc kārtas: nodarbības
go_problems = Go uzdevumi
mnk_problems = Krustiņu un nullīšu uzdevumi
five_problems = Pieci pēc kārtas: uzdevumi
finished = Pabeigta, zvaigznes: { $stars } no 3
steps_done = { $done } no { $steps }
step = { $number }. solis
step_done = { $number }. solis, izpildīts
problem = Uzdevums
solved_of = Atrisināti: { $solved } no { $total }
position_number = { $number }. pozīcija
solvers_turn = Tavs gājiens ({ $who })
replying = { $who } atbild…
show_on_board = Parādi laukumā
found_of = Atrasts: { $found } no { $wanted }
time_to_play = Laiks spēlēt!
right = Pareizi!
lesson_finished = Nodarbība pabeigta!
wrong = Tā neizdosies
outside_solution = Tāda gājiena risinājumā nav
refuted = Pretiniekam ir laba atbilde. { $reply }
answer_at = Atbilde: { $point }.
answer_pass = Atbilde: izlaid gājienu.
retry_first = Vispirms spied “Mēģināt vēlreiz”.
look_between = Meklē iekrāsotajā vietā: no { $from } līdz { $to }.
only_ko = Tā sanāk tikai “ko”. Atrodi gājienu, kas izdodas bez “ko”.
unaided = saviem spēkiem { $unaided } no { $steps }
mastered_of = uzreiz: { $solved } no { $total }
first_try_counts = Skaitās tikai pirmais mēģinājums. Šis uzdevums atgriezīsies citā dienā.
daily_solved = atrisināts
difficulty = Grūtība
by_rating = Pēc mana reitinga

## Today's training

today = Šodien
todays_training = Šodienas treniņš
training_done = Treniņš pabeigts
start_training = Sākt treniņu
resume_training = Turpināt treniņu
more_problems = Vēl uzdevumi
training_number = Treniņš: { $number }. no { $count }
# The parts are those of the three that follow which there are any of.
plan = 5–10 minūtes: { $parts }.
plan_mistakes = { $count ->
    [one] { $count } kļūda no tavām spēlēm
   *[other] { $count } kļūdas no tavām spēlēm
}
plan_again = { $count ->
    [one] { $count } uzdevums atkārtošanai
   *[other] { $count } uzdevumi atkārtošanai
}
plan_new = { $count ->
    [zero] { $count } jaunu uzdevumu
    [one] { $count } jauns uzdevums
   *[other] { $count } jauni uzdevumi
}
training_under_way = Izpildīti: { $done } no { $count }.
summary_solved = Pirmajā mēģinājumā atrisināti: { $solved } no { $count }.
summary_rating = Reitings šodien: { $change }.
summary_tomorrow = { $count ->
    [one] Rīt varēsi atkārtot { $count } uzdevumu.
   *[other] Rīt varēsi atkārtot { $count } uzdevumus.
}
play_a_game = Uzspēlēt ar datoru
problem_rating = Uzdevumu reitings
game_rating = Reitings pret datoru
rating_is = reitings { $rating }
rating_unsure = pagaidām aptuvens
rating_trend = { $change } pēdējā nedēļā
days_in_a_row = Dienas pēc kārtas
a_day_is_forgiven = vienu dienu drīkst izlaist
strong_theme = Tev padodas
weak_theme = Vērts patrenēties

## The learner's own mistakes

from_your_game = No tavas spēles
own_loss = { $points ->
    [one] Spēlē tu šeit zaudēji apmēram { $points } punktu. Atrodi labāku gājienu.
   *[other] Spēlē tu šeit zaudēji apmēram { $points } punktus. Atrodi labāku gājienu.
}
own_missed_win = Spēlē tu šeit varēji uzvarēt. Atrodi, kā!
own_lost = Spēlē tu šeit kļūdījies un ļāvi pretiniekam uzvarēt. Atrodi labāku gājienu.
reason_win = { $moves ->
    [one] Var uzvarēt { $moves } gājienā.
   *[other] Var uzvarēt { $moves } gājienos. Sāc ar draudu.
}
reason_threat = Ko pretinieks darītu, ja tagad būtu viņa gājiens?
reason_own_stones = Taviem kauliņiem draud briesmas.
reason_enemy_stones = Pretinieka kauliņus var sagūstīt.
reason_territory = Te izšķirsies, kuram tiks teritorija.
as_in_the_game = Tieši šo gājienu tu izdarīji spēlē.
drop_mistake = Vairs nerādīt

## Several learners on one device

several_learners = Mācāties vairāki?
about_learners = Katram būs savas nodarbības, uzdevumi un reitings.
who_learns = Mācās
unnamed_learner = Bez vārda
add_learner = Pievienot vēl kādu
rename_learner = Pārdēvēt
remove_learner = Noņemt
join_learner = Apvienot ar šo vārdu
no_such_learner = Ieraksti tā cilvēka vārdu, ar kuru apvienot.
# The name of a learner who has come in an export without one.
imported_learner = Importēts { $number }
now_learning = Tagad mācās: { $name }.
learner_removed = { $name } vairs nav sarakstā. Ja pievienosi šo vārdu vēlreiz, viss paveiktais atgriezīsies.
name_taken = Šāds vārds jau ir. Izvēlies citu.

## The list of games

no_games = Te parādīsies visas tavas spēles. Tās saglabājas pašas.
games_stay_here = Spēles glabājas tikai šajā pārlūkā. Eksportē tās, lai paturētu kopiju.
search = Meklēt: vārds, spēle, izmērs, līmenis
nothing_found = Tādu spēļu nav.
newer_games = Jaunākas
older_games = Vecākas
delete = Dzēst
undelete = Atsaukt dzēšanu
export = Eksportēt visas
import = Importēt
unfinished = Nav pabeigta
page_number = { $number }. lapa no { $pages }
game_deleted = Spēle izdzēsta.
game_restored = Spēle atjaunota.
deleted_games = Dzēstās spēles
deleted_are_kept = Izdzēstu spēli var atjaunot 30 dienas.
restore = Atjaunot
show_more = Rādīt vēl
erase = Dzēst pavisam
erase_all = Iztukšot
really_erase = Vai dzēst šīs spēles pavisam? Tās vairs nevarēs atjaunot.
erased = Izdzēsts pavisam.
no_room_for_deleted = Krātuvē nav vietas, lai spēli paturētu starp dzēstajām. To var izdzēst tikai pavisam.
imported_added = Importētās spēles: { $added }.
imported_both = Mainītas gan šeit, gan datnē, tāpēc paturētas abas versijas: { $both }.
imported_merged = Atjauninātas: { $merged }.
imported_progress = Pievienots arī mācībās paveiktais.
imported_known = Jau bija sarakstā: { $known }.
imported_unreadable = Bojātas vai no jaunākas versijas: { $unreadable }.
imported_refused = Nav saglabātas, jo krātuve ir pilna vai bloķēta: { $refused }.
too_many_learners = Vienā ierīcē var būt ne vairāk kā 1000 skolēnu, tāpēc nekas netika importēts.
imported_progress_refused = Mācībās paveiktais nav saglabāts, jo krātuve ir pilna vai bloķēta.
export_too_large = Datne ir par lielu. Var importēt ne vairāk kā { $megabytes } MB.
export_partial = Datnē ir tikai šajā cilnē spēlētais: saglabātās spēles nevar nolasīt.
export_newer = Šo datni izveidojusi jaunāka lietotnes versija. Atjaunini lapu.
export_damaged = Šī nav eksportēto spēļu datne, vai arī tā ir bojāta.

## Links

link_copied = Saite nokopēta.
link_shown = Nokopē saiti no lauka zemāk.
link_too_long = Saite ir par garu, lai to sūtītu ziņā. Labāk saglabā datni un nosūti to.
link_impossible = Tik daudz saitē neietilpst. Saglabā datni un nosūti to.
file_copied = Šis pārlūks datnes nesaglabā, tāpēc tās saturs ir nokopēts. Ielīmē to, kur vēlies paturēt.
file_impossible = Šis pārlūks datnes nesaglabā. Atver lapu citā pārlūkā.
link_opened = Saite atvērta kā jauna spēle.
link_known = Saitē nav jaunu gājienu.
link_continued = Spēle atjaunināta no saites.
link_older = Šī saite ir vecāka: tev jau ir vēlāki gājieni.
link_undone = Šīs saites pēdējie gājieni tavā spēlē ir atsaukti.
link_diverged = Saitē ir citi gājieni, un spēle turpinās ar tiem. Tavējie ir saglabāti kā variants.
link_corrected = Saitē ir labota versija, un tā aizstāj iepriekšējo.
link_outdated = Šī saite ir vecāka: tev jau ir labota versija.
kept_both = Saitē ir cita versija nekā tev. Paturētas abas: tavējā ir sarakstā “Manas spēles”.
link_newer = Šo saiti izveidojusi jaunāka lietotnes versija. Atjaunini lapu.
link_damaged = Saite ir nepilnīga vai bojāta. Palūdz to atsūtīt vēlreiz.

## SGF files

file_known = Šī partija jau bija tavā sarakstā.
file_beside_edited = Datne atvērta tāda, kāda tā ir. Paturētas abas versijas: labotā ir sarakstā “Manas spēles”.
file_unreadable = Datni neizdevās nolasīt.
decoder_failed = Neizdevās noteikt datnes kodējumu. Pārbaudi savienojumu un mēģini vēlreiz.
see_notices = Zemāk ir piezīmes par pierakstu.
sgf_empty = Datne ir tukša.
sgf_not_sgf = Tas nav SGF spēles pieraksts.
sgf_archive = Šis ir { $kind } arhīvs. Vispirms to atarhivē un tad atver SGF datni, kas ir tajā.
sgf_foreign = Šis pieraksts ir { $kind } formātā, nevis SGF. Atver to, piemēram, programmā Sabaki un saglabā kā SGF.
sgf_too_large = Datne ir par lielu: var atvērt līdz 5 MB.
sgf_too_many_nodes = Pieraksts ir par garu: var atvērt līdz 100 000 pozīcijām.
sgf_too_many_games = Datnē ir par daudz partiju: var atvērt līdz 10 000.
sgf_other_game = Šis ir citas spēles pieraksts. Var atvērt go un “Pieci pēc kārtas”.
sgf_board_size = Pieraksta laukuma izmērs neder: tam jābūt no 2×2 līdz 25×25.
sgf_no_such_game = Tādas partijas datnē nav.
sgf_five_board_size = Pieraksta laukuma izmērs neder: tam jābūt no 5×5 līdz 20×20.
sgf_no_point = Saraksta { $number }. gājiens nav saprotams. Tam jābūt tādam kā h8.
sgf_off_board = Pieraksta { $number }. gājiens ir ārpus laukuma.
only_in_sgf = Līdz šai pozīcijai nevar nonākt, ejot pēc kārtas. Saglabā to kā SGF.
no_moves_yet = Līdz šai pozīcijai vēl nav neviena gājiena.
moves_copied = Gājieni ir nokopēti.
moves_not_copied = Nokopēt neizdevās. Gājieni: { $moves }
notice_encoding = Kodējums nebija pareizi norādīts; izmantots { $name }. Vārdi un komentāri var izskatīties dīvaini.
notice_collection = { $games ->
    [zero] Datnē ir { $games } partiju; citu var izvēlēties sarakstā.
    [one] Datnē ir { $games } partija; citu var izvēlēties sarakstā.
   *[other] Datnē ir { $games } partijas; citu var izvēlēties sarakstā.
}
notice_games_skipped = Datnes sākumu atvērt nevar, tāpēc atvērta { $number }. partija.
notice_truncated = Datne ir aprauta. Atvērts viss, kas tajā bija pabeigts.
notice_repaired = Pierakstā bija sintakses kļūdas; tās ir izlabotas vai izlaistas.
notice_komi_guessed = Komi bija pierakstīts neparasti; pieņemts { $komi }.
notice_komi_unreadable = Komi nevarēja nolasīt; pieņemts 0.
notice_handicap_unreadable = Handikapu nevarēja nolasīt; pieņemts 0.
notice_no_handicap_stones = Norādīts handikaps { $stones }, bet pierakstā trūkst handikapa kauliņu. Tie nav pievienoti.
notice_moves_dropped = Atmesti nesalasāmi gājieni: { $count }.
notice_stones_dropped = Atmesti nesalasāmi sākuma kauliņi: { $count }.
notice_occupied = { $number }. gājiens ir aizņemtā krustpunktā; tas aizstāj tur bijušo kauliņu.
notice_suicide = { $number }. gājiens atstāj savu grupu bez elpām; tas tomēr ir izdarīts.
notice_ko = { $number }. gājiens pārkāpj “ko” noteikumu; tas tomēr ir izdarīts.
notice_superko = { $number }. gājiens atkārto agrāku pozīciju; tas tomēr ir izdarīts.
notice_rules_assumed = Noteikumi nebija norādīti; pieņemti “{ $rules }”. Lai lietotu citus, izvēlies tos sadaļā “Jauna spēle” un atver pierakstu vēlreiz.
notice_out_of_turn = { $number }. gājiena vietā kārta izlaista vai pārlikti kauliņi. Tas un viss tālākais ir atmests.
notice_illegal = { $number }. gājiens un viss tālākais ir atmests. { $why }

## The rules pages, for a ten-year-old who has never played

guide_mnk = Krustiņi un nullītes: noteikumi
guide_go = Go: noteikumi
guide_five = Pieci pēc kārtas: noteikumi
guide_goal = Mērķis
guide_goal_text = Spēlētāji pēc kārtas liek savu zīmi brīvā rūtiņā; gājienu izlaist nevar. Uzvar tas, kurš pirmais saliek vajadzīgo skaitu zīmju citu citai blakus rindā, kolonnā vai pa diagonāli. Der arī garāka virkne.
guide_goal_figure_1 = Trīs rindā
guide_goal_figure_2 = Trīs pa diagonāli
guide_draw = Neizšķirts
guide_draw_text = Ja laukums ir pilns un virknes nav, raunds beidzas neizšķirti. Tas beidzas arī agrāk, tiklīdz neviens atlikušajos gājienos vairs nevar pabeigt virkni. Agro neizšķirtu var izslēgt spēles nosacījumos.
guide_draw_figure_1 = Neviens vairs nevar uzvarēt
guide_rounds = Raundi
guide_rounds_text = Nākamo raundu sāk tas, kurš iepriekšējā raundā gāja otrais. Lai uzvarētu, centies radīt divus draudus reizē: pretinieks varēs aizšķērsot tikai vienu.
guide_rounds_figure_1 = X draud uzvarēt gan 1., gan 2. rūtiņā
guide_five_goal_text = Melnie un baltie pēc kārtas liek pa vienam kauliņam uz līniju krustpunktiem. Sāk melnie. Uzvar tas, kurš pirmais saliek piecus savus kauliņus citu citam blakus rindā, kolonnā vai pa diagonāli. Pēc brīvajiem noteikumiem der arī garāka virkne, bet pēc noteikumiem “Tieši pieci” tā neskaitās. Nākamajā raundā spēlētāji apmainās ar krāsām.
guide_five_goal_figure_1 = Pieci pa diagonāli
guide_threats = Četrinieki un trijnieki
guide_threats_text = Četriniekam līdz pieciem trūkst viena kauliņa, tāpēc tas jāaizšķērso uzreiz. Ja četriniekam abi gali ir brīvi, to apturēt vairs nevar. Tāpēc laikus jāaizšķērso arī atvērts trijnieks. Uzvar tas, kurš ar vienu gājienu rada divus šādus draudus.
guide_threats_figure_1 = Četrinieks: baltajiem jāiet krustpunktā 1
guide_threats_figure_2 = Atvērts trijnieks: baltajiem jāiet 1 vai 2
guide_renju_text = Melnajiem ir liela priekšrocība, jo tie sāk. Tāpēc rendzju spēlē tiem aizliedz ar vienu gājienu izveidot divus atvērtus trijniekus, divus četriniekus vai sešus un vairāk pēc kārtas. Trijnieks skaitās tikai tad, ja no tā ar atļautu gājienu var izveidot atvērtu četrinieku. Gājiens, kas saliek tieši piecus, vienmēr ir atļauts un uzvar. Baltajiem aizliegumu nav. Aizliegtos krustpunktus rāda krustiņš; pieskaries tam, lai redzētu, kāpēc.
guide_renju_figure_1 = Divi atvērti trijnieki
guide_renju_figure_2 = Divi četrinieki uz vienas līnijas
guide_renju_figure_3 = Seši pēc kārtas
guide_swap2_text = Pirmais spēlētājs uzliek trīs kauliņus: melnu, baltu un melnu. Otrais izvēlas, ar kuru krāsu spēlēs. Viņš drīkst arī uzlikt vēl vienu baltu un vienu melnu kauliņu un atstāt izvēli pirmajam. Pēc izvēles iet baltie. Tāpēc sākuma pozīciju ir vērts veidot līdzvērtīgu.
guide_moves = Gājieni
guide_moves_text = Melnie un baltie pēc kārtas liek pa vienam kauliņam uz līniju krustpunktiem. Sāk melnie. Kauliņi nekustas, bet tos var sagūstīt. Ja laba gājiena nav, gājienu drīkst izlaist. Kad abi pēc kārtas izlaiž gājienu, spēle beidzas.
guide_liberties = Elpas
guide_liberties_text = Kauliņš elpo pa līnijām: katrs tukšs krustpunkts tam blakus ir viena elpa. Vienas krāsas kauliņi, kas stāv blakus pa līniju, ir grupa, un elpas tiem ir kopīgas.
guide_liberties_figure_1 = Vienam kauliņam ir četras elpas
guide_liberties_figure_2 = Šai grupai ir sešas
guide_capture = Sagūstīšana
guide_capture_text = Aizņem pretinieka grupas pēdējo elpu, un visa grupa tiek noņemta no laukuma: tie ir tavi gūstekņi. Ja grupai palikusi viena elpa, saka “atari”. Nedrīkst likt kauliņu tur, kur tavai grupai nebūtu nevienas elpas, ja vien ar šo gājienu tu kādu nesagūsti.
guide_capture_figure_1 = Baltajam kauliņam palikusi viena elpa
guide_capture_figure_2 = Melnie to aizņem un sagūsta kauliņu
guide_ko = “Ko” noteikums
guide_ko_text = Dažreiz abi varētu bez gala sagūstīt viens otra kauliņu. Tāpēc uzreiz sagūstīt pretī nedrīkst: vispirms jāizdara gājiens citur. Aizliegto krustpunktu rāda kvadrātiņš. Pēc ķīniešu noteikumiem nedrīkst atkārtot nevienu agrāku pozīciju.
guide_ko_figure_1 = Melnie var sagūstīt krustpunktā 1
guide_ko_figure_2 = Baltie nedrīkst uzreiz sagūstīt pretī
guide_eyes = Acis
guide_eyes_text = Acs ir tukša vieta, ko ielenc tava grupa. Grupu ar divām acīm sagūstīt nevar, jo pretinieks nevar aizņemt abas reizē. Ielenkta grupa, kas nevar izveidot divas acis, ir mirusi.
guide_eyes_figure_1 = Divas acis: melnie ir dzīvi
guide_eyes_figure_2 = Viena acs: baltie sagūstīs krustpunktā 1
guide_simple = Vienkāršie noteikumi
guide_simple_text = Punktu dod katrs tavs kauliņš uz laukuma un katrs tavs gūsteknis. Uzvar tas, kam punktu vairāk. Tukši krustpunkti punktus nedod, pat ja tie ir ielenkti. Tāpēc turpini likt kauliņus, kamēr vari, bet atstāj savām grupām divas acis!
guide_simple_figure_1 = Melnajiem 11 kauliņu, baltajiem 10
guide_japanese = Japāņu noteikumi
guide_japanese_text = Spēles beigās atzīmē mirušos kauliņus. Punktu dod katrs ielenkts tukšs krustpunkts (teritorija), katrs gūsteknis un katrs miris pretinieka kauliņš. Baltie pieskaita komi: punktus par to, ka sāka otrie. Krustpunkti starp abām krāsām ir neitrāli. Punktus nedod arī acis seki pozīcijā, kur divas grupas nevar sagūstīt viena otru.
guide_japanese_figure_1 = Melnajiem 8 krustpunkti un 1 gūsteknis, baltajiem 5 krustpunkti un komi
guide_chinese = Ķīniešu noteikumi
guide_chinese_text = Arī te vispirms atzīmē mirušos kauliņus. Punktu dod katrs tavs dzīvais kauliņš un katrs ielenktais krustpunkts; gūstekņus neskaita. Baltie pieskaita komi un pa punktam par katru handikapa kauliņu, ko vājākais spēlētājs saņēmis pirms spēles.
guide_chinese_figure_1 = Melnajiem 8 krustpunkti un 6 kauliņi, baltajiem 5 krustpunkti, 5 kauliņi un komi
guide_capture_go = Atari go
guide_capture_go_text = Vislabāk sākt ar šo spēli: punktus neskaita, bet uzvar tas, kurš pirmais sagūsta norunāto kauliņu skaitu. Ja abi izlaiž gājienu, ir neizšķirts. Pamēģini laukumā 5×5!
guide_keyboard = Tastatūra
guide_keyboard_text = Laukumā pārvietojies ar bultiņām vai ieraksti koordinātas, piemēram, B2; Enter izdara gājienu. Jautājuma zīme nolasa visu pozīciju. Ctrl+Z atsauc gājienu, bet Ctrl+Y to atkārto. Page Up un Page Down ved soli atpakaļ un uz priekšu; ārpus laukuma to dara arī bultiņas pa kreisi un pa labi.
