### Laukums in English. It has the keys and the { $names } of lv.ftl, which says how to edit it.

## Numbers and small patterns

# A whole number with a half added.
and_a_half = { $whole }.5
seconds = { $seconds } s
minutes = { $minutes } min
moment = { $year }-{ $month }-{ $day } { $time }
numbered = { $number }. { $label }
# A number with one decimal.
decimal = { $whole }.{ $tenth }
# Makes a sentence of a clause.
sentence = { $clause }.
even_so = Even so, { $clause }.
count_points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
count_captures = { $captures ->
    [one] { $captures } capture
   *[other] { $captures } captures
}
count_wins = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}
count_liberties = { $liberties ->
    [one] { $liberties } liberty
   *[other] { $liberties } liberties
}
count_games = { $games ->
    [one] { $games } game
   *[other] { $games } games
}

## The header, the menu and the banners

# The name of this language, in this language.
language_name = English
mnk = Tic-tac-toe
five = Five in a row
go = Go
mnk_subtitle = Noughts and crosses on any board
five_subtitle = Gomoku and renju on a large board
go_subtitle = Place stones, surround and capture
menu = Menu
close = Close
back = Back
rules = Rules
how_to_play = How to play
my_games = My games
read_position = Read the position
aids = Learning aids
show_liberties = Liberty counts
show_atari = Groups in atari
show_numbers = Move numbers
show_estimate = Territory estimate
thinking_time = The computer’s thinking time
settings = Settings
sound = Sounds
export_unsaved = Export
make_room = Delete old games
update_ready = A new version is ready.
update = Update
part_not_loaded = This part of the app could not be loaded. Check your connection and try again.
unsaved_game = This game is not being saved: { $name }.
unsaved_games = This game is not being saved: { $name } (and { $others } more).
unsaved_progress = Your progress in the lessons is not being saved.
unsaved_settings = Settings are not being saved.
storage_refuses = The browser's storage is full or blocked.
storage_unreadable = The saved games cannot be read: the browser's storage is blocked.
backup_advice = This browser erases your games and progress if you do not open this page for a week. Export a copy. Safer still: add the page to your Home Screen from the Share menu, and import the copy there.
understood = Got it
kept_both_tabs = This game has just changed in another tab too. Both versions are kept: the other is in “My games”.
changed_in_another_tab = This game has just changed in another tab. Look at the board and try again.
save_newer = A newer version of the app saved this game. It is kept as it is; update the page.
save_damaged = A saved game is damaged and cannot be opened. It is kept as it is.
settings_newer = A newer version of the app saved the settings. They are kept as they are; your games are in the menu.
settings_damaged = The saved settings are damaged. They are kept as they are; your games are in the menu.

## The players

black = Black
white = White
cross = Cross
nought = Nought
computer = Computer
player_number = Player { $number }
# A typed name stays as it was typed, so no sentence may depend on its case or its gender.
name_and_side = { $name } ({ $side })
# These two stand inside a sentence.
black_in_sentence = Black
white_in_sentence = White
# These three follow computer_plays, you_play and joined.
with_black = Black
with_white = White
with_both = both sides
# These four follow the computer's name. The form gives them a capital.
easy = easy
medium = medium
hard = hard
grade_in_sentence = level { $number }

## The forms

conditions = Game conditions
opponent = Whom will you play?
with_a_person = Two players
with_the_computer = The computer
with_a_friend = A friend
on_one_device = on one device
on_your_own = alone
by_a_link = on two devices
usual_boards = Usual sizes
you_play = You play
clock = Clock
no_clock = No clock
level = Level
other_level = The second computer’s level
computer_plays = The computer plays
board = Board
columns = Columns
rows = Rows
win_length = Win length
player_x = Player X
player_o = Player O
name = Name
mark_x = Mark in place of X
mark_o = Mark in place of O
early_draw = Early draw: end the round as soon as nobody can win
komi = Komi
handicap = Handicap
komi_explained = Points that White gets for starting second.
handicap_explained = Black stones that the weaker player starts with.
capture_goal = Captures to win
more = More options
reset = Reset
start = Start game
return_to_game = Return to the game
who_starts = Who starts
paste_sgf = Paste SGF text or a game’s link here
paste_moves = Paste moves (such as h8i9g7), SGF or PSQ text or a game’s link here
freestyle = Freestyle
exact = Exactly five
renju = Renju
freestyle_explained = Five or more in a row win.
exact_explained = Six or more in a row do not count.
renju_explained = Some moves are forbidden to Black.
swap2 = Swap2
swap2_explained = A fair start: the one who starts sets out three stones, and the other picks a colour.
open_pasted = Open the pasted text
you_start = { $name } (you start)
friend_starts = { $name } (your friend starts)
in_a_row = { $win_length } in a row
highest_beaten = Highest level beaten: { $number }.
fischer = { $minutes } min + { $increment } s a move (Fischer)
byo_yomi = { $minutes } min, then { $periods } × { $period } s (byo-yomi)
rules_simple = Simple
rules_japanese = Japanese
rules_chinese = Chinese
rules_capture = Capture Go
rules_simple_explained = Your stones on the board and your captures score. Empty points score nothing.
rules_japanese_explained = The territory that you surround and your captures score, as in tournaments.
rules_chinese_explained = The territory that you surround and your living stones score.
rules_capture_explained = The first to capture wins. The best game to begin with.
not_in_range = Enter a whole number from { $least } to { $most }.
line_too_long = So long a line does not fit the board’s shorter side. Enter a number from 2 to { $max }.
name_too_long = A name has at most { $most } characters.
mark_not_one_character = Enter one character or emoji.
mark_invisible = The mark must be visible.
marks_alike = The two marks must differ.
komi_out_of_range = Enter a whole number or a half from -{ $most } to { $most }, such as 6.5.
no_room_for_handicap = So small a board has no handicap points. Enter 0.
handicap_out_of_range = On this board, enter 0 or a number from 2 to { $max }.

## The controls of a game

grid = Playing area
grid_help = Move with the arrows or type coordinates such as B2. Enter plays; a question mark reads the position.
undo = Undo move
redo = Redo move
hint = Hint
pass = Pass
confirm_move = Confirm move
unpause = Let the computer play
resume = Resume play
confirm_count = Confirm result
go_on = Continue
play_again = Play again
back_to_game = Back to the game
play_from_here = Play from here
delete_variation = Delete variation
restore_variation = Restore variation
earlier_round = Previous round
later_round = Next round
new_game = New game
resign = Resign
share = Share link
save_sgf = Save SGF
open_sgf = Open SGF
save_psq = Save PSQ
copy_moves = Copy the moves
two_more = Two more stones
move_time = Time on this move
first = To the start
step_back = Step back
step_forward = Step forward
last = To the end
move_number = Move number
variations = Variations
score = Score
total = Total
open_border = A large region touches both colours, so it belongs to nobody. If a border is open, resume play and close it.
game_in_file = Game in the file
link = Link to this game
save_instead = Save as a file
save_picture = Save a picture
pause = Pause the clock
unpause_clock = Start the clock
face_to_face = The second player sits opposite
sequel_round = the next round
sequel_swapped = new game, colours swap
sequel_same = new game, same colours
same_grade_even = the same level, no handicap
same_grade_with = same level, handicap { $stones }
at_start = The start
move_counter = Move { $at_move } of { $moves }
round_of = Round { $number } of { $count }
branch_pass = pass
branch_resignation = resignation
no_move = no move
time_on_move = This move has taken { $time }
rules_and_komi = { $name } rules · komi { $komi }
handicap_of = handicap { $handicap }
item_territory = Territory
item_stones = Stones
item_captures = Captures
item_dead = Opponent’s dead stones
item_compensation = Handicap compensation

## The line under the board

round_summary = { $draws ->
    [one] Round { $number } · { $win_length } in a row wins · { $draws } draw
   *[other] Round { $number } · { $win_length } in a row wins · { $draws } draws
}
goal_simple = Stones and captures score; empty points do not
round_and_rules = Round { $number } · rules: { $rules }
goal_japanese = Territory and captures score
goal_chinese = Territory and living stones score
goal_capture = { $stones ->
    [one] The first to capture { $stones } stone wins
   *[other] The first to capture { $stones } stones wins
}
estimating = Estimating…
estimate_even = Estimate: an even game
estimate_lead = { $margin ->
    [one] Estimate: { $who } leads by { $margin } point
   *[other] Estimate: { $who } leads by { $margin } points
}

## The first line of the status

black_to_move = Black to move
white_to_move = White to move
to_move = To move: { $who }
your_move = Your move
thinking = { $who } is thinking…
paused = Paused: the clock is stopped
seeking_dead_stones = Looking for dead stones…
leads_by = { $margin ->
    [one] { $who } leads by { $margin } point
   *[other] { $who } leads by { $margin } points
}
draw_as_it_stands = A draw as it stands
looking_back = { $moves ->
    [0] Looking back: the start
   *[other] Looking back: move { $moves }
}
round_ends = Round { $number }: { $end }
variation = A variation: only a trial
variation_ends = Only a variation: { $end }
draw = A draw
draw_board_full = A draw: the board is full
recorded_result = Result: { $text }
you_won = You won!
your_margin = Margin: { $margin }.
opponent_resigned = Your opponent resigned.
opponent_timed_out = Your opponent ran out of time.
won = { $who } won
won_by_points = { $margin ->
    [one] { $who } won by { $margin } point
   *[other] { $who } won by { $margin } points
}
won_by_resignation = { $who } won: { $loser } resigned
won_on_time = { $who } won: { $loser } ran out of time
won_by_forfeit = { $who } won by forfeit

## The second line of the status. It must fit two lines of a phone.

# A report is one of the two that follow.
last_move = Last move: { $who }, { $report }
move_report = { $point }.
capture_report = { $stones ->
    [one] { $point }. Captured { $stones } stone.
   *[other] { $point }. Captured { $stones } stones.
}
brief_move = { $who }: { $report }
your_last_move = You ({ $who }): { $report }
# Stands in place of a point's name.
a_pass = a pass
swap2_place_black = Place a black stone. Stones still to set out: { $left }.
swap2_place_white = Place a white stone. Stones still to set out: { $left }.
swap2_choose_or_add = Pick a colour, or add two more stones. White moves next.
swap2_choose = Pick a colour. White moves next.
swap2_took_black = { $who } picked Black. Now White moves.
swap2_took_white = { $who } picked White. Now White moves.
passed = { $who } passed. One more pass will end play.
empty_scores_nothing = Empty points score nothing.
fill_yours = Fill yours before you pass.
both_passed = Both players passed.
no_dead_found = I found no dead stones; tap a group to correct.
dead_suggested = I marked the dead stones ({ $stones }); tap a group to correct.
dead_given = Faded stones are dead; tap a group to correct.
dead_as_recorded = Dead stones are marked as in the file; tap a group to correct.
dead_unaided = I could not look for dead stones. Tap them to mark them.
border_may_be_open = A border may be open.
marked_dead = { $stones ->
    [one] The group at { $point } ({ $stones } stone) is dead.
   *[other] The group at { $point } ({ $stones } stones) is dead.
}
marked_alive = { $stones ->
    [one] The group at { $point } ({ $stones } stone) is alive.
   *[other] The group at { $point } ({ $stones } stones) is alive.
}
counted_simply = Both passed. Stones and captures were counted.
count_below = The count is below.
play_resumed = Play has resumed.
hopeless = After { $point }, nobody can complete a line.
tap_again = { $point }? Tap again.
undone = Move undone.
redone = Move redone.
playing_from_here = The game goes on from here. The old continuation is kept.
variation_deleted = Variation deleted.
time_left = Time left: { $seconds } s.
last_period = The last period: { $seconds } s.
overtime = Overtime: { $periods } periods of { $seconds } s.

## Hints

seeking_hint = Looking for a hint…
hint_pass = Hint: pass.
hint_at = Hint: { $point }.
hint_because = Hint: { $point } – { $why }.
because_wins = it wins
because_blocks = it blocks the opponent’s line
because_double_threat = it makes a double threat
because_stops_double_threat = it stops a double threat
because_threat = it threatens to complete a line
because_prepares_double_threat = it prepares two threats at once
because_takes = { $stones ->
    [one] it captures { $stones } stone
   *[other] it captures { $stones } stones
}
because_atari = it gives atari
because_connects = it connects your stones
because_cuts = it cuts the opponent’s stones apart
because_saves = { $stones ->
    [one] it saves { $stones } stone
   *[other] it saves { $stones } stones
}
because_captures = { $stones ->
    [one] it lets you capture { $stones } stone
   *[other] it lets you capture { $stones } stones
}
because_territory = it gains the marked territory
# An outlook is a clause inside a sentence of a hint or a review.
outlook_unknown = the outcome is unknown
outlook_draw = with best play it is a draw
outlook_won = { $who } has won
outlook_wins = { $moves ->
    [one] { $who } wins in { $moves } move
   *[other] { $who } wins in { $moves } moves
}
outlook_even = the game is even
outlook_lead = { $margin ->
    [one] { $who } leads by about { $margin } point
   *[other] { $who } leads by about { $margin } points
}

## Refused moves

cell_taken = That cell is taken.
foul_overline = Forbidden: Black may not make six or more in a row.
foul_double_four = Forbidden: Black may not make two fours at once.
foul_double_three = Forbidden: Black may not make two open threes at once.
choose_first = A colour must be picked first.
round_over = This round is over.
off_board = That is off the board.
point_occupied = That point is occupied.
suicide = A stone there would have no liberty.
ko = The ko rule: you may not retake at once. Play elsewhere first.
superko = The superko rule: this move would repeat an earlier position.
play_stopped = Play has stopped.
no_such_point = The board has no point { $name }.
no_stone_to_mark = The game is being counted. To place a stone, resume play.
computers_turn = It is the computer’s move.
start_clock_first = Start the clock first.
worker_failed = The computer could not answer. The game is safe; try again or reload the page.

## What a screen reader says of the board

reading_position = Reading the position.
reading_points = { $name }: { $points }.
reading_nothing = { $name }: nothing.
reading_arrow = An arrow from { $from } to { $to }.
reading_line = A line from { $from } to { $to }.
point_empty = empty
point_black = black stone
point_white = white stone
point_dead = dead
point_captured = a stone was captured here
point_last = last move
point_winning = in the winning line
point_atari = in atari
point_ko = forbidden by ko
point_forbidden = forbidden to Black
point_hint = hint
point_dimmed = dimmed
point_selected = selected
point_mistake = the mistake
point_candidate = suggestion { $label }
point_territory = { $owner } territory
point_likely = probably { $owner }
owner_black = Black’s
owner_white = White’s
point_neutral = neutral
point_triangle = triangle
point_square = square
point_circle = circle
point_cross = cross
point_label = label { $text }
point_move = move { $number }
point_found = found
point_branch = variation { $number }

## Playing a friend

send_move = Send the move
send_round = Invite to go on
send_request = Send the request
send_count = Send the count
send_answer = Send the answer
send_result = Send the result
go_on_elsewhere = Go on elsewhere
own_link_explained = Open this link on your other device or in your other browser. Send it to nobody else: it plays in your place.
show_own_qr = QR code for your other device
ask_for_seat = Ask for a seat: { $name }
claim_win = Claim the win
call_off = Call the game off
invite = Invite your friend
show_qr = Show a QR code
qr_code = A QR code of the link to the game
agree = Agree
decline = Decline
really_resign = Really resign? It cannot be undone.
confirm_resign = Yes, resign
cancel = Cancel
paste_link = Paste a friend’s link
open_link = Open the link
tag_you = you
tag_friend = friend
tag_present = here
tag_away = away
friends_move = Your friend’s move
move_not_sent = Your move is not sent yet
news_not_sent = Your link is not sent yet
result_not_sent = The result is not sent yet
called_off = The game is called off
call_answer = Your answer is awaited
call_time = { $seconds } s left
your_move_meanwhile = It is your turn in the game. Press “Back to the game”.
joined = A friend invites you to play.
going_on_here = The game goes on here.
you_play_side = You play { $side }.
seat_taken = This seat is already taken.
seat_regained = Your friend agreed: the seat is yours.
stranger_knocks = Somebody in another browser wants to play in your friend’s place. Agree only if it is your friend.
caught_up = Your moves from another browser have been added.
win_claimed = Your time ran out while you were away.
own_link = This is your own link: it is for your friend to open.
friend_asks_undo = Your friend asks to take back their last move.
friend_asks_resume = Your friend wants to play on. To agree, press “Resume play”.
friend_asks_count = Your friend has confirmed this result. Confirm it too, or correct the marks.
friend_changed_marks = Your friend changed the marks of the framed stones ({ $stones }). You had { $before }. Confirm or correct.
count_just_changed = The result has just changed. Look at it and confirm again.
asked_undo = The move will be taken back if your friend agrees.
asked_resume = Play will resume if your friend agrees.
asked_count = Now your friend must confirm the result too.
friend_agreed = Your friend agreed.
friend_declined = Your friend declined.
rematch_begun = Your friend has begun the next game. Press “Continue”.
round_begun = Your friend has begun the next round. Press “Continue”.
later_game = This is the latest game from that invitation.
no_next_game = The next game has not begun yet.
friends_turn = It is your friend’s move.
friends_step = What your friend sent does not fit this game, so nothing has changed. If you played in another browser, press “Go on elsewhere” there.
watching = You are only watching this game.
no_hints = There are no hints in a game with a friend.
contact_watching = Both seats are taken, so you are only watching.
contact_asking = The seat is yours if the other player agrees.
contact_spectating = You are only watching. Moves appear by themselves.
contact_snapshot = You are only watching. For the next moves, ask for a new link.
contact_grace = If your friend is not back within { $minutes } min, you can claim the win or call the game off.
contact_gone = Your friend has not come back. You may also wait longer.
contact_connecting = Connecting…
contact_no_relay = This site has no live play. After each move, send your friend the link, then open their reply.
contact_relay_down = The live connection is down. Until it is back, moves can be sent as links.
contact_away = Your friend is not here now. Once they open the game, moves will appear by themselves.
contact_present = Your friend is here. Moves appear by themselves.
contact_finished = The next game has begun. Press “Continue”.

## The review. No sentence may claim more than the analysis shows.

review = Review the game
stop_review = Stop the analysis
resume_review = Keep analysing
show_mistakes = Show the mistakes
next_mistake = Next mistake
played_line = Move played
better_line = Better move
try_again = Try again
show_answer = Show the answer
play_computer = Play the computer
save_review = Save SGF with the review
graph = Graph of the game
graph_in_words = The graph in words
analysing = Analysing…
analysis_stopped = The analysis is stopped
no_mistakes = I found no big mistakes
found_mistakes = { $mistakes ->
    [one] I found { $mistakes } mistake
   *[other] I found { $mistakes } mistakes
}
standing = { $moves ->
    [0] At the start: { $outlook }.
   *[other] After move { $moves }: { $outlook }.
}
move_and = Move { $number }, { $what }
cost_points = { $points ->
    [one] −{ $points } point
   *[other] −{ $points } points
}
cost_missed_win = a missed win
cost_game = loses the game
cost_allows_win = allowed a win
cost_quick_win = allowed a quick win
# These two are the subject of the sentences that follow.
the_move = { $played }
the_pass = The pass
lost_points = { $points ->
    [one] { $subject } lost about { $points } point.
   *[other] { $subject } lost about { $points } points.
}
# The reason is one of the clauses that follow. The board marks what they speak of.
lost_points_because = { $points ->
    [one] { $subject } lost about { $points } point: { $why }.
   *[other] { $subject } lost about { $points } points: { $why }.
}
why_atari = { $stones ->
    [1] the marked stone is left in atari
   *[other] the marked stones are left in atari
}
why_laddered = a ladder catches the marked stones
why_broken_ladder = { $stones ->
    [1] the marked stone escapes the ladder
   *[other] the marked stones escape the ladder
}
why_cut = { $stones ->
    [1] the opponent cuts the marked stone off
   *[other] the opponent cuts the marked stones off
}
why_missed_cut = { $stones ->
    [1] the marked stone could have been cut off
   *[other] the marked stones could have been cut off
}
why_dies = { $stones ->
    [1] the marked stone dies
   *[other] the marked stones die
}
why_missed_kill = { $stones ->
    [1] the marked stone could have been captured
   *[other] the marked stones could have been captured
}
why_danger = the marked stones are now in danger
why_missed_attack = the marked stones could have been attacked
why_open_border = the border is still open at the marked place
why_needless = { $worth ->
    [one] all was settled here, while the marked area was worth about { $worth } point
   *[other] all was settled here, while the marked area was worth about { $worth } points
}
why_elsewhere = { $worth ->
    [one] the marked area mattered more, at about { $worth } point
   *[other] the marked area mattered more, at about { $worth } points
}
why_ceded = the marked territory goes to the opponent
why_reduced = the opponent reduces the marked territory
why_missed_reduction = the opponent’s marked territory could have been reduced
learn_about_it = Learn about this
risked_game = { $subject } could have lost the game: now { $outlook }.
hastened = { $subject } did not meet the threat at hand: now { $outlook }.
lost_game = { $subject } lost the game.
lost_game_so = { $subject } lost the game: { $outlook }.
was_better = { $better } was better.
pass_was_better = Passing was better.
missed_win = { $moves ->
    [one] There was a win here in { $moves } move.
   *[other] There was a win here in { $moves } moves.
}
capture_unstoppable = After this move ({ $played }) the capture could not be stopped.
would_have_drawn = { $better } would have held the draw.
no_loss_proved = After { $better } no loss is proved.
after_better_move = After the better move
after_played_move = After the move played
likely_line = The likely line: { $names }. Then { $outlook }.
line_after_move = With { $first }: { $outlook }. The moves: { $names }.
line_after_pass = With a pass: { $outlook }. The moves: { $names }.
find_better_move = Find a better move
retry_move = To move: { $who }. The move played was { $point }.
retry_pass = To move: { $who }. The move played was a pass.
checking = Checking…
good_move = A good move!
try_another_move = Try another move
try_as_good = It is about as good as mine.
try_wins = It wins by force.
try_holds = It does not lose.
try_may_hold = I found no way for the opponent to win now.
try_worse = { $points ->
    [one] This move loses about { $points } point.
   *[other] This move loses about { $points } points.
}
try_slack = This move lets the win go.
try_slow = That wins, but there is a far quicker way.
try_resists = It meets the threat at hand.
try_loses = After this move the opponent can win.
try_unproved = I cannot tell whether this move works. Try another.
caveat_proved = The review says only what could be proved
caveat_opinion = The computer can be wrong too
review_signed = Laukums: { $caveat }.
note_better_move = A better move { $number }.
note_likely_line = The likely line after move { $number }.
caveat_small = Judged by the small network, which can be wrong
caveat_strong = Judged by KataGo’s network, which can be wrong too
review_with_strong = Review with KataGo’s network (3 MB)
back_to_review = Back to the review
review_is_gone = The reviewed game is no longer in this browser.
move_lost = The move lost { $loss }.
is_best_find = The best find!
mean_loss = Points lost a move, on average
phase_opening = Opening
phase_middle = Middle
phase_end = End
best_find = Best find
what_if = What if…
what_if_explained = A step back takes the move off.

## The computer's suggestions, and its two networks

suggestions = Computer’s suggestions
suggested_moves = Suggested moves and the points that they lose
suggestion_best = best
suggestion_loss = −{ $loss }
suggestion_pass = Pass
suggestions_coming = Thinking…
suggestions_hidden = Suggestions are hidden, so as not to give the answer away.
suggested_line = The suggested line
line_back = Back along the line
line_forward = On along the line
close_line = Close the line
suggestions_over = Play has stopped here. Take a step back.
keep_line = Keep as a variation
line_kept = The variation has been added to the game.
using_small = The computer is thinking with its small network.
using_strong = The computer is thinking with KataGo’s network.
network_coming = Downloading KataGo’s network…
network_failed = KataGo’s network could not be downloaded, so the computer uses its small one.
download_network = Download KataGo’s network (3 MB)

## The editor

new_position = Set up a position
edit = Edit
edit_done = Done
tool = Tool
undo_edit = Undo edit
redo_edit = Redo edit
who_moves = Who is to move
black_moves = Black to move
white_moves = White to move
right_line = This is a right answer
promote = Make it the main line
cut = Delete move
game_info = Names and game information
how_to_set_a_problem = Set up the position, write the question, and play the answer with the tool “Moves”.
add_position = Add a position
play_by_two = Play with two players
solve = Solve
show_all = Show everything
collection = Collection
editing = Editing · { $turn }
tool_black = Black stone
tool_white = White stone
tool_moves = Moves
tool_eraser = Eraser
tool_triangle = Triangle
tool_square = Square
tool_circle = Circle
tool_cross = Cross
tool_letters = Letters
tool_numbers = Numbers
tool_plays = { $tool }: Black and White play in turn.
tool_erases = { $tool }: takes off a mark or a stone.
tool_toggles = { $tool }: one tap adds, another removes.
field_comment = Comment
field_node_name = Name of this position
field_title = Title of the record
field_black_name = Black’s name
field_white_name = White’s name
field_black_rank = Black’s rank
field_white_rank = White’s rank
field_date = Date
field_event = Event
changed = Changed.
edit_undone = Edit undone.
edit_redone = Edit redone.
moves_deleted = The move and all after it are deleted.
set_up_aside = The stones are in a variation; the played game is unchanged.
promoted = This is now the main line.
promoted_with_result = This is now the main line. The game’s result stays the same.
smothered = That cannot stand: the group at { $name } would have no liberty.
obstructs = That would make the later move at { $name } illegal. Delete the move first.
played_moves_stay = Moves that were played cannot be deleted. Only variations can.
marked_by_comment = Its comment or its name says the opposite of this answer. Change that first.
is_problem = This is a problem
ask_here = Start the problem here
field_question = Question
question_moved = The problem now starts from this position.
question_first = First go to the position before this move, and press “Start the problem here”.
mark_the_answer = There are several answers, and none is marked. Tick the end of the right one.
ends_at_the_tick = The problem ends with the ticked move. If what follows is to be found too, tick its end.
set_up_in_line = This change will show only in this line. To change the problem’s position, go to its start.
set_up_at_start = The position can be set up only before the first move. Go back to the start.
editing_copy = You are editing a copy. The game itself stays in “My games”.
turn_is_fixed = In a problem’s answers the sides take turns. To change who starts, delete the answers, or press “Swap colours” on the set’s page.

## Homework, as the pupil meets it

problem_number = Problem { $number }
choose_problem = Choose a problem
find_the_move = Find the best move.
you_have_problems = { $problems ->
    [one] You have { $problems } problem.
   *[other] You have { $problems } problems.
}
set_known = These problems were in your list already.
set_corrected = The problems are updated. Your results stay for those that have not changed.
shown_does_not_count = The answer had been seen, so this does not count as solved.
answer_guessed = Nothing says which answer is right, so the first is taken to be. The teacher can mark it with “Edit”.
no_answer_yet = This problem has no right answer yet. It can be added with “Edit”.
with_answers = the answer too
all_lines = All the lines
right_variation = A right line
wrong_variation = A wrong line
whole_set = All problems
your_name = Your name
show_result_code = Show the result as a QR code
result_code = A QR code with your result
name_first = Type your name first.

## Making a set of problems

homework = Homework
homeworks = Homework
about_homework = Put problems together, and send your pupils a link or print a worksheet. Open the links that they send back, and their results fill a table.
choose_set = Which homework is this problem for?
new_set = New homework
set_title = Homework { $date }
set_name = Title
set_is_empty = There is no problem here yet.
problems = Problems
count_problems = { $problems ->
    [one] { $problems } problem
   *[other] { $problems } problems
}
for_teaching = For teaching
add_to_set = Add to homework
copy_to_set = To another set
added_as = Added to the homework as problem { $number }.
restore_pupil = Put back in the table
find_better = In the game a mistake followed here. Find a better move.
add_problems = Add problems
theme_or_lesson = Theme or lesson
lesson_named = Lesson · { $title }
problem_level = Level
how_many = How many
add = Add
draw_your_own = Or draw your own
add_from_games = Add a position from a game, or a mistake from a review, with “Add to homework” there.
problems_added = Problems added: { $problems }.
none_to_add = All of those problems are here already.
problem_name = Title of the problem
move_earlier = Earlier
move_later = Later
duplicate = Duplicate
rotate = Rotate
swap_colours = Swap colours
earlier_page = Previous page
later_page = Next page
problem_moved = It is problem { $number } now.
problem_duplicated = The copy is problem { $number }.
problem_rotated = The problem is rotated.
colours_swapped = The colours are swapped.
problem_deleted = Problem { $number } is deleted.
rehearsal = Trial
another_learners_work = Another learner solved these. First choose { $name } under “Learn”.
rehearse = Try it as a pupil
end_rehearsal = End the trial
answers_guessed = No answer is marked in these problems, so the first will be taken as right: { $numbers }.
card_guessed = no answer is marked
fault_of = Problem { $number }: { $fault }.
fault_unopenable = cannot be opened
fault_blank = the board is blank
fault_no_answer = no right answer
more_faults = And { $more } more.
not_sent = No link was made. { $faults }
send_without = Share without them
not_in_sgf = SGF has no place for the tic-tac-toe problems ({ $problems }). They are in the link and in the export.

## The results of homework

results = Results
pupil = Pupil
solved = Solved
grade_solved = solved at once
grade_corrected = solved after a mistake
grade_missed = not solved
grade_shown = saw the answer
grade_untried = not tried
grade_outdated = tried an earlier version
first_miss = first mistake: { $line }
report_filed = Result added: { $name }.
report_known = This result was in the table already: { $name }.
remove_pupil = Remove from the table
pupil_removed = { $name } is out of the table.
set_is_elsewhere = This browser has the results, but not the problems. Open the link that you sent to your pupils here too.
save_csv = Save CSV

## Paper and the wall

print = Print
print_answers = Print the answers too
worksheet = Worksheet
name_line = Name:
set_code = A QR code with these problems
answers_to = Answers: { $title }
also_right = Also right: { $moves }
not_printed = Some problems are not on the sheet. { $faults }
too_long_for_code = There are too many problems for one QR code, so the sheet has none.
projector = Full screen
projector_keys = The arrows or a clicker go forward and back; Esc closes.
number_of = { $number } of { $count }
save_png = Save PNG
copy_picture = Copy the picture
picture_copied = Picture copied.
picture_not_copied = This browser did not let the picture be copied. Save it as PNG.
picture_failed = The picture could not be made.

## What a record says of a move, or of itself

sound_move = A good move.
very_good_move = A very good move.
bad_move = A bad move.
very_bad_move = A very bad move.
doubtful_move = A doubtful move.
interesting_move = An interesting move.
positions_unlisted = The file has { $positions } positions. The first { $listed } are listed.

## Lessons and problems. Their own words are in public/learn.

learn = Learn
start_learning = Start learning
go_on_learning = Keep learning
new_to_go = New to Go? Learn it!
daily_problem = Problem of the day
mixed_problems = Mixed problems
all_lessons = All lessons
try_in_lesson = Try it in a lesson
lesson_steps = The lesson’s steps
next = Next
other_problem = Another problem
lessons_loading = Loading…
lessons_failed = The lessons and problems could not be loaded. Check your connection.
go_lessons = Go lessons
mnk_lessons = Tic-tac-toe lessons
five_lessons = Five in a row: lessons
go_problems = Go problems
mnk_problems = Tic-tac-toe problems
five_problems = Five in a row: problems
finished = Finished, with { $stars } of 3 stars
steps_done = { $done } of { $steps }
step = Step { $number }
step_done = Step { $number }, done
problem = Problem
solved_of = Solved: { $solved } of { $total }
position_number = Position { $number }
solvers_turn = Your move ({ $who })
replying = { $who } replies…
show_on_board = Show it on the board
found_of = Found { $found } of { $wanted }
time_to_play = Time to play!
right = Right!
lesson_finished = Lesson finished!
wrong = That does not work
outside_solution = That move is not in the solution
refuted = Your opponent has a good reply. { $reply }
answer_at = The answer: { $point }.
answer_pass = The answer: pass.
retry_first = Press “Try again” first.
look_between = Look in the shaded area, from { $from } to { $to }.
only_ko = That only gives a ko. You can do without one.
unaided = { $unaided } of { $steps } on your own
mastered_of = at the first try: { $solved } of { $total }
first_try_counts = Only the first try counts, so you will meet this problem again.
daily_solved = solved
difficulty = Difficulty
by_rating = By my rating

## Today's training

today = Today
todays_training = Today’s training
training_done = Training done
start_training = Start training
resume_training = Go on training
more_problems = More problems
training_number = Training: { $number } of { $count }
plan = 5 to 10 minutes: { $parts }.
plan_mistakes = { $count ->
    [one] { $count } mistake from your games
   *[other] { $count } mistakes from your games
}
plan_again = { $count ->
    [one] { $count } problem to repeat
   *[other] { $count } problems to repeat
}
plan_new = { $count ->
    [one] { $count } new problem at your level
   *[other] { $count } new problems at your level
}
training_under_way = Done: { $done } of { $count }.
summary_solved = Solved at the first try: { $solved } of { $count }.
summary_rating = Your rating today: { $change }.
summary_tomorrow = { $count ->
    [one] Tomorrow you can repeat { $count } problem.
   *[other] Tomorrow you can repeat { $count } problems.
}
play_a_game = Play the computer
problem_rating = Problem rating
game_rating = Rating in games
rating_is = rating { $rating }
rating_unsure = only a guess so far
rating_trend = { $change } in the last week
days_in_a_row = Days in a row
a_day_is_forgiven = you may miss one
strong_theme = You are good at
weak_theme = Worth practising

## The learner's own mistakes

from_your_game = From your game
own_loss = { $points ->
    [one] In the game you lost about { $points } point here. Find a better move.
   *[other] In the game you lost about { $points } points here. Find a better move.
}
own_missed_win = In the game you could have won here. Find out how!
own_lost = In the game your move here let the opponent win. Find a better one.
reason_win = { $moves ->
    [one] You can win in { $moves } move.
   *[other] You can win in { $moves } moves. Begin with a threat.
}
reason_threat = What would the opponent do if it were their move?
reason_own_stones = Your stones are in danger.
reason_enemy_stones = Some of the opponent’s stones can be captured.
reason_territory = Some territory is about to be decided.
as_in_the_game = That is just what was played in the game.
drop_mistake = Do not show again

## Several learners on one device

several_learners = More than one learner?
about_learners = Each has their own lessons, problems and rating.
who_learns = Learner
unnamed_learner = No name
add_learner = Add a new one
rename_learner = Rename
remove_learner = Remove
join_learner = Join with this name
no_such_learner = Type the name of the learner to join this one with.
imported_learner = Imported { $number }
now_learning = Now learning: { $name }.
learner_removed = { $name } is off the list. Add the name again, and all their progress returns.
name_taken = That name is taken. Choose another.

## The list of games

no_games = Every game you play will appear here. They save themselves.
games_stay_here = Games are kept in this browser only. Export them to keep a copy.
search = Search: name, game, size, grade
nothing_found = No game has that name.
newer_games = Newer
older_games = Older
delete = Delete
undelete = Undo delete
export = Export all
import = Import
unfinished = Unfinished
page_number = Page { $number } of { $pages }
game_deleted = Game deleted.
game_restored = Game restored.
deleted_games = Deleted games
deleted_are_kept = A deleted game can be restored for 30 days.
restore = Restore
show_more = Show more
erase = Delete for good
erase_all = Empty
really_erase = Delete these games for good? They cannot be restored.
erased = Deleted for good.
no_room_for_deleted = Storage has no room to keep the game among the deleted ones. It can only be deleted for good.
imported_added = Games imported: { $added }.
imported_both = Changed both here and in the file, so both versions are kept: { $both }.
imported_merged = Updated: { $merged }.
imported_progress = Progress in lessons was added too.
imported_known = Already here: { $known }.
imported_unreadable = Damaged or from a newer version: { $unreadable }.
imported_refused = Not stored, since storage is full or blocked: { $refused }.
too_many_learners = A device takes at most 1,000 learners, so nothing was imported.
imported_progress_refused = The progress in the lessons is not stored, since storage is full or blocked.
export_too_large = The file is too large. At most { $megabytes } MB can be imported.
export_partial = The file has only what was played in this tab: the saved games cannot be read.
export_newer = A newer version of the app made this file. Update the page.
export_damaged = This is not a file of exported games, or it is damaged.

## Links

link_copied = Link copied.
link_shown = Copy the link from the field below.
link_too_long = The link is too long for a message. Save the file and send that instead.
link_impossible = This much does not fit in a link. Save a file and send that.
file_copied = This browser cannot save files, so the file’s text is copied. Paste it where you want to keep it.
file_impossible = This browser cannot save files. Open the page in another browser.
link_opened = Link opened as a new game.
link_known = The link has no new moves.
link_continued = Game updated from the link.
link_older = This link is older: you already have later moves.
link_undone = This link’s last moves have been undone in your game.
link_diverged = The link has other moves, and the game follows them. Yours are kept as a variation.
link_corrected = The link has a corrected version, which replaces the earlier one.
link_outdated = This link is older: you already have a corrected version.
kept_both = The link has another version than yours. Both are kept: yours is in “My games”.
link_newer = A newer version of the app made this link. Update the page.
link_damaged = The link is cut short or altered. Ask for it to be sent again.

## SGF files

file_known = This game was in your list already.
file_beside_edited = The file is opened as it is. Both versions are kept: the edited one is in “My games”.
file_unreadable = The file could not be read.
decoder_failed = The file’s encoding could not be worked out. Check your connection and try again.
see_notices = See the notes on the file below.
sgf_empty = The file is empty.
sgf_not_sgf = That is not an SGF game record.
sgf_archive = This is a { $kind } archive. Unpack it first, then open an SGF file from it.
sgf_foreign = This record is in the { $kind } format, not SGF. Open it in a program such as Sabaki and save it as SGF.
sgf_too_large = The file is too large: the limit is 5 MB.
sgf_too_many_nodes = The record is too long: the limit is 100,000 nodes.
sgf_too_many_games = The file has too many games: the limit is 10,000.
sgf_other_game = This is a record of another game, not of Go or five in a row.
sgf_board_size = The record’s board size will not do: it must be from 2×2 to 25×25.
sgf_no_such_game = The file has no such game.
sgf_five_board_size = The record’s board size will not do: it must be from 5×5 to 20×20.
sgf_no_point = Move { $number } of the list is not a point such as h8.
sgf_off_board = Move { $number } of the record is off the board.
only_in_sgf = No game of alternating moves leads to this position. Save it as SGF.
no_moves_yet = No move has been made up to this position.
moves_copied = The moves have been copied.
moves_not_copied = Copying failed. The moves: { $moves }
notice_encoding = The encoding was not stated correctly; { $name } was used. Names and comments may look wrong.
notice_collection = { $games ->
    [one] The file holds { $games } game; pick another from the list.
   *[other] The file holds { $games } games; pick another from the list.
}
notice_games_skipped = The start of the file cannot be opened, so this is game { $number }.
notice_truncated = The file is cut short. All that was complete is kept.
notice_repaired = Faults in the record’s syntax were mended or skipped.
notice_komi_guessed = The komi was written unusually, and is taken to be { $komi }.
notice_komi_unreadable = The komi could not be read, and is taken to be 0.
notice_handicap_unreadable = The handicap could not be read, and is taken to be 0.
notice_no_handicap_stones = The handicap is { $stones }, but the record lacks its stones. None were added.
notice_moves_dropped = Unreadable moves left out: { $count }.
notice_stones_dropped = Unreadable set-up stones left out: { $count }.
notice_occupied = Move { $number } is on an occupied point; it replaces the stone.
notice_suicide = Move { $number } is suicide; it is played all the same.
notice_ko = Move { $number } breaks the ko rule; it is played all the same.
notice_superko = Move { $number } repeats an earlier position; it is played all the same.
notice_rules_assumed = No rules were named; “{ $rules }” is assumed. For others, choose them under “New game” and open the record again.
notice_out_of_turn = At move { $number } a turn is skipped or stones are set up. That and all after it is left out.
notice_illegal = Move { $number } and all after it is left out. { $why }

## The rules pages, for a ten-year-old who has never played

guide_mnk = Tic-tac-toe: the rules
guide_go = Go: the rules
guide_five = Five in a row: the rules
guide_goal = The goal
guide_goal_text = Take turns to put your mark in a free cell; you cannot skip a move. The first to get enough marks in a row, a column or a diagonal wins. A longer line wins too.
guide_goal_figure_1 = Three in a row
guide_goal_figure_2 = Three on a diagonal
guide_draw = A draw
guide_draw_text = A full board with no line is a draw. The round also ends earlier, as soon as nobody can complete a line in the moves they have left. You can switch the early draw off in the game conditions.
guide_draw_figure_1 = Nobody can win any more
guide_rounds = Rounds
guide_rounds_text = Whoever went second starts the next round. To win, try to make two threats at once: your opponent can block only one.
guide_rounds_figure_1 = X threatens to win at both 1 and 2
guide_five_goal_text = Black and White take turns to put a stone on a crossing of the lines. Black begins. The first to get five stones side by side in a row, a column or a diagonal wins. In freestyle a longer line wins too, but under “Exactly five” it does not count. In the next round the players change colours.
guide_five_goal_figure_1 = Five on a diagonal
guide_threats = Fours and threes
guide_threats_text = A four lacks one stone to be five, so it must be blocked at once. If both its ends are free, it can no longer be stopped. That is why an open three must be blocked in time too. You win by making two such threats with one move.
guide_threats_figure_1 = A four: White must play at 1
guide_threats_figure_2 = An open three: White must play at 1 or 2
guide_renju_text = Black has a great advantage in moving first. So in renju Black may not make two open threes, two fours, or six or more in a row with one move. A three counts only if an allowed move can make it an open four. A move that makes exactly five is always allowed, and wins. Nothing is forbidden to White. A small cross marks each forbidden point; tap it to see why.
guide_renju_figure_1 = Two open threes
guide_renju_figure_2 = Two fours on one line
guide_renju_figure_3 = Six in a row
guide_swap2_text = The first player sets out three stones: black, white and black. The second picks the colour to play. Or else they add one more white and one more black stone, and leave the choice to the first. After the choice White moves. So it pays to set out a position that is even.
guide_moves = Moves
guide_moves_text = Black and White take turns to put one stone where lines cross. Black starts. Stones never move, but they can be captured. If you have no good move, you may pass. When both pass in a row, the game ends.
guide_liberties = Liberties
guide_liberties_text = A stone breathes along the lines: each empty point next to it is a liberty. Stones of one colour that touch along a line are a group, and share their liberties.
guide_liberties_figure_1 = One stone has four liberties
guide_liberties_figure_2 = This group has six
guide_capture = Capture
guide_capture_text = Fill the last liberty of an enemy group and the whole group comes off the board as your captures. A group with one liberty is “in atari”. You may not play where your own group would have no liberty, unless that move captures.
guide_capture_figure_1 = White has one liberty left
guide_capture_figure_2 = Black fills it and captures
guide_ko = Ko
guide_ko_text = Sometimes both could capture one stone back and forth for ever. So you may not retake at once: play elsewhere first. A square shows the forbidden point. Under Chinese rules no earlier position may be repeated.
guide_ko_figure_1 = Black can capture at 1
guide_ko_figure_2 = White may not retake at once
guide_eyes = Eyes
guide_eyes_text = An eye is an empty space inside your group. A group with two eyes can never be captured, because your opponent cannot fill both at once. A surrounded group that cannot make two eyes is dead.
guide_eyes_figure_1 = Two eyes: Black lives
guide_eyes_figure_2 = One eye: White captures at 1
guide_simple = Simple rules
guide_simple_text = You get a point for each of your stones on the board and each stone you captured. The player with more points wins. Empty points score nothing, even if you surround them. So keep placing stones while you can, but leave your groups two eyes!
guide_simple_figure_1 = Black has 11 stones, White 10
guide_japanese = Japanese rules
guide_japanese_text = At the end, mark the dead stones. You get a point for each empty point you surround (territory), each capture and each dead enemy stone. White adds komi: points for starting second. Points between the two colours are neutral. Eyes in seki, where two groups cannot capture each other, give no points either.
guide_japanese_figure_1 = Black has 8 points and 1 capture; White has 5 points and komi
guide_chinese = Chinese rules
guide_chinese_text = Here too, first mark the dead stones. You get a point for each of your living stones and each point you surround; captures do not count. White adds komi, and a point for each handicap stone that the weaker player got before the game.
guide_chinese_figure_1 = Black has 8 points and 6 stones; White has 5 points, 5 stones and komi
guide_capture_go = Capture Go
guide_capture_go_text = The best first game: nothing is counted, and the first to capture the agreed number of stones wins. If both pass, it is a draw. Try it on 5×5!
guide_keyboard = Keyboard
guide_keyboard_text = On the board, move with the arrows or type coordinates such as B2; Enter plays. A question mark reads the whole position. Ctrl+Z undoes a move and Ctrl+Y redoes it; Page Up and Page Down step through the game, and so do the left and right arrows outside the board.
