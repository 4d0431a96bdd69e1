# The rulebook and the printed labels, in English.
#
# For another language, copy this file to wording/<language>.yaml in your case's folder and translate what follows each
# colon. Keep every {placeholder}. In {hand|card|cards}, give the noun in each plural form of your language.
# Phrases take the markup of a case: **bold** and *italic*.

cards: Cards
rulebook: Rulebook
questionnaire: Questionnaire
solution: Solution
sealed: Sealed booklet
card_label: Card {number}

# The cover
tagline: A mystery to solve together
by: By
players: Players
age: Age
minutes: Minutes
difficulty: Difficulty
difficulty_1: Easy
difficulty_2: Medium
difficulty_3: Hard
icons_by: Icons made by
version: Version
content_warning: Before you play
the_case: The case
online: "Play alone, or have your team scored, at:"

# The rules
how_to_play: How to play
goal: >
  You are a team of detectives. Each of you holds a few clues, and not all of them matter. Reveal those that do,
  discard those that do not, and work out together what happened.
set_up: Set-up
set_up_aside: Put the questionnaire and the solution aside, unread.
set_up_start: Read the introduction aloud. Lay card {start} face up on the table, and read that too.
set_up_shuffle: Without looking, shuffle the rest ({pile|card|cards}) into a face-down draw pile.
set_up_deal: Deal {hand|card|cards} to each player, one at a time.
set_up_crowd: With {crowd_from} or more players, deal {crowd_hand} each.
set_up_first: Read your own cards in silence. Tell each other as much of them as the rules below allow, and choose who starts.
turn: Your turn
turn_choose: "Play goes clockwise. On your turn, choose one card from your hand and do one of two things:"
reveal: Reveal
turn_reveal: If you think that the card matters, lay it face up for everyone, and read it aloud.
discard: Discard
turn_discard: If you think that it is irrelevant, put it face down on the discard pile. Nobody may speak of it until play ends.
turn_draw: Then draw a card, if any are left.
turn_least: By the end, your team must have discarded **at least {min_discards|card|cards}**.
sharing: What you may say
sharing_hand: Never show a card that is in your hand.
sharing_bold: You may read aloud its words in bold and any text in a frame with a paper clip, and nothing else.
sharing_underline: You may read aloud its underlined words and any text in a frame with a paper clip, and nothing else.
sharing_table: At any time, you may discuss your theories and the cards on the table.
sample_title: The doormat
sample_framed: Found on Monday
sample_text: A small brass **key** lay under the mat. It is freshly cut, and does not fit the **front door**.
sample_modern_title: The lost phone
sample_modern_framed: Found on Monday
sample_modern_text: A **phone** lay on the back seat of the **night bus**. It shows three missed calls, all from one number.
sample_medieval_title: The broken seal
sample_medieval_framed: Found at dawn
sample_medieval_text: A **letter** lay beside the **well**. Its seal was broken, and then mended with candle wax.
sample_period_title: The pocket watch
sample_period_framed: Found at midnight
sample_period_text: A gold **watch** was left in the **dining car**. Its glass is cracked, and it stopped at ten past four.
sample_postwar_title: The cassette
sample_postwar_framed: Found on Friday
sample_postwar_text: A **cassette** lay behind the **radiator**. Its label has been torn off, and the tape has run halfway.
sample_note: Example only. This card is not in the deck.
sample_number: The number is on the back too. It tells you nothing about the clue.
sample_frame: "You may read out the framed text: it has a paper clip."
sample_bold: You may read out the words in bold.
sample_underline: You may read out the underlined words.
sample_rest: The picture and the unmarked words stay secret until you reveal the card.
# These stand in for their namesakes in the medieval theme, unless you reword only those.
sharing_bold_medieval: You may read aloud its words in bold and any text in a frame with a wax seal, and nothing else.
sharing_underline_medieval: You may read aloud its underlined words and any text in a frame with a wax seal, and nothing else.
sample_frame_medieval: "You may read out the framed text: it has a wax seal."
the_end: The end
end_hands: Play ends when every hand is empty.
end_discards: >
  Count the discard pile. You must have discarded **at least {min_discards|card|cards}**. With fewer, you have failed
  the case, and get no score.
end_theory: >
  Go over the cards on the table. You may now say what you remember of the discarded cards, but not look at them.
  Agree on a theory.
end_answer: Open the questionnaire, and answer it together. Only then open the solution.
scoring: Scoring
score_right: Each right answer earns **{points|point|points}**.
score_varied: Each right answer earns **the points that stand beside its question**.
score_irrelevant: Each irrelevant card that you revealed costs **{penalty|point|points}**. The solution lists them.
score_top: With {questions|question|questions}, a perfect score is {top_score}. A score can fall below zero.
solo: Playing alone
solo_hand: >
  Start with {solo_hand|card|cards} in your hand. On your turn, reveal a card, discard one, or **hold** one: put it face
  down on a pile for later. Then draw one card.
solo_reshuffle: >
  To win the held cards back, discard **at least {solo_reshuffle_at|card|cards}**. As soon as you have, and the draw pile
  is empty, shuffle them into a new draw pile, even in the middle of a turn. You still draw one card a turn.
solo_once: >
  From then on you may not hold, even if you had held nothing. Cards that you never win back stay out of play, and do
  not count as discards.

# The questionnaire
questionnaire_when: Read this only when play has ended and you have agreed on a theory.
questionnaire_how: Tick one box for each question.
question_worth: "({points|point|points})"
your_score: Your score
tally_when: Fill this in once you have read the solution.
tally_right: Right answers
tally_irrelevant: Irrelevant cards revealed
tally_won: Points won
tally_lost: Points lost
tally_score: Score
your_game: Your game
game_date: Date
deck_code: Deck
game_revealed: Circle the cards that you revealed.
game_revealed_list: List the cards that you revealed.

# The solution
stop: Stop!
solution_when: The solution starts on the next page. Turn over only when you have answered every question.
story: What really happened
timeline: Hour by hour
story_day: Day {number}
answers: The answers
why_marks: Numbers in frames are clue cards.
why_see: See
why_ruled_out: "Against {options}:"
irrelevant: The irrelevant cards
irrelevant_cost: Lose {penalty|point|points} for each of these that you revealed.
irrelevant_none: Every card mattered.
relevant: Why the other cards mattered
ranks: How did you do?
rank_from: "{score} or more"
rank_below: Below {score}
rank_any: Any score

# The sealed booklet
sealed_closed: Keep this closed until play has ended and you have agreed on a theory. The questionnaire is inside.
sealed_centre: This is the centre of the booklet. Fold the whole stack down the middle, with this side in.
sealed_before: The questionnaire ends here. Have you answered every question?
notes: Notes

# The booklets as cards
stack_rules: Rules
stack_rules_when: Read these first. They give nothing away.
stack_questions: Questions
stack_questions_when: Leave these face down until play has ended and you have agreed on a theory.
stack_questions_how: Write down one letter for each question.
stack_solution: Solution
stack_solution_when: Stop! Turn these over only when you have answered every question.

# The box and the leaflet
box: Box
box_holds: "Contents: {cards|clue card|clue cards}, and {others|card|cards} of rules, questions and solution"
box_step_1: Each of you holds a few clues.
box_step_2: Reveal only those that matter.
box_step_3: Work out what happened.
box_size: For {cards|card|cards} of {width} × {height} mm, each {thickness} mm thick, and the leaflet.
box_cut: Print at 100% on stiff paper. Score the dashed lines with a blunt knife, and cut along the solid ones.
box_fold: Fold every dashed line, with the print outside. Glue the white flap inside the far side, and tuck in both ends.
box_glue: Glue
leaflet: Leaflet
leaflet_title: Making the leaflet
leaflet_cut: Cut out the pieces along the crop marks.
leaflet_stack: Lay down the piece that shows page 2, with that page up. On it lay page 4, then page 6, until no piece is left.
leaflet_fold: Fold the stack in half, with the cover outside, and staple it in the fold. Throw this panel away.

# The bundle
bundle: How to print
bundle_safe: Nothing on this page gives the case away, and nor does the first page of any file.
bundle_paper: The folders A4 and Letter hold the same game. Use the one for your paper.
bundle_scale: Print at **100%** or actual size, never *fit to page*. On both sides, turn the sheets over the **long edge**.
bundle_cut: Cut the cards along the crop marks, with their backs up. Card of 250 to 300 g/m² feels best.
bundle_player: If you will play too, do not scroll through the files, and look away while they print.
bundle_files: What to print
bundle_cards: The cards, on both sides. The clues begin on its third page.
bundle_cards_fold: The same cards, for a printer that prints one side. Fold each sheet along the dashed line, glue it, and then cut.
bundle_rulebook: The case and the rules. Anyone may read it.
bundle_questionnaire: The questions. Put it aside until play has ended.
bundle_solution: The answers. Put it aside until you have answered every question.
bundle_sealed: Or both of those in one booklet, to print unseen on both sides. Fold the stack in half, cover outside.
bundle_extras: If you like
bundle_as_cards: For the box, rules-cards.pdf, questions-cards.pdf and solution-cards.pdf have the same booklets as cards.
bundle_box: A box for the cards, on one side of stiff paper.
bundle_leaflet: The rulebook, small enough for the box, on both sides.
bundle_blank: This side is blank, so that what follows starts on a new sheet.

# The calibration sheet. A case's own wording needs none of these.
calibrate: Printer calibration
calibrate_print: Print both pages on one sheet, two-sided, at 100% or actual size, as you will print the cards.
calibrate_rulers: >
  Measure both rulers. If one is not 100 mm long, the page was scaled: turn off *fit to page* and print it again.
calibrate_turn: Turn the sheet over, and hold it up to a light.
calibrate_read: >
  The cross on the front shows through. Read X where its upright line meets the level scale, and Y where its level line
  meets the upright scale. Each mark is half a millimetre.
calibrate_use: "Give the two numbers to build. For X = 1.5 and Y = -2:"
calibrate_add: This sheet is printed with an offset already. Add what you read to it.
calibrate_flip: The black spot shows through one of the two rings. Give build the option that stands beside that ring.

# The table in the browser, for `host`
table_name: Your name
table_join: Take a seat
table_name_taken: Someone here has that name. Choose another.
table_full: Every seat is taken. The host can free one for you.
table_other_seat: Not {name}? Take another seat
table_seated: "Seats taken: {number} of {seats}"
table_free: free seat
table_away: away
table_down: No connection. Trying again…
table_replaced: This is open in too many windows. Tap to go on here.
table_solo: >
  You may also **hold** a card for later. Held cards come back once, when the draw pile is empty and you have discarded
  at least {solo_reshuffle_at|card|cards}.
table_must_discard: A team that discards fewer than **{min_discards|card|cards}** has failed, and gets no score.
table_to_cards: See my cards
table_hand: Hand
table_table: Table
table_to_draw: To draw
table_discards: Discards
table_held: Held
table_shareable: Shareable words
table_no_words: nothing to share
table_start_card: The first card lies face up. Read it.
table_choosing: Who starts?
table_sure_start: Have you agreed that {name} starts?
table_start: Start
table_turn_of: "{name} is playing"
table_waiting: Waiting for {name}
table_hold: Hold
table_sure_reveal: Reveal card {number}?
table_sure_discard: Discard card {number} for good?
table_sure_hold: Hold card {number} for later?
table_not_yet: Not yet
table_did_reveal: "{name} revealed card {number}."
table_did_discard: "{name} discarded a card."
table_did_hold: "{name} held a card for later."
table_close: Close
table_previous: Previous card
table_next: Next card
table_as_text: Read it as text
table_card_speaker: Speaker
table_card_picture: Picture
table_card_part: part {number} of {parts}, from the left
table_card_undescribed: not described.
table_card_frame: In the frame
table_card_handwriting: In handwriting no. {number}.
table_card_signature: With signature no. {number}.
table_remark: Confusing? Tell the designer
table_send: Send
table_sent: Sent. The other players do not see it.
table_review: What happened?
table_open_questions: Open the questionnaire
table_sure_open_questions: Have you agreed on a theory?
table_answer_how: Agree on an answer to each question. Anyone can change one until you have all handed in.
table_answered: "Answered: {number} of {questions}"
table_unanswered: "Questions with no answer: no. {numbers}"
table_hand_in: Hand in
table_sure_hand_in: Are these your final answers?
table_failed: "Failed: too few discards"
table_open_solution: Read the solution
table_sure_open_solution: Read it anyway? You could not play this case again.
table_right: Your answer, and right
table_wrong: Your answer
table_the_answer: The right answer
table_relevant: Relevant
table_irrelevant: Irrelevant
table_all_cards: See all the cards
table_other_cards: The cards that you did not reveal
table_ask_remarks: Did a card confuse you? Tap it to see why it is there, and to tell the designer.
table_too_old: This browser is too old for the game. Update it, or open the address on another device.
table_gone: This table has closed. Ask the host for the new address, or tap to try again.
table_which_seat: Whose cards do you take?
table_sure_other_seat: Leave the seat of {name}?
table_leave: Leave
table_sure_leave: Leave this page? You can come back to your game.
table_missing: "Away: {name}"
table_without: Go on without {name}
table_sure_without: Go on without {name}? They will have no say in this.
table_behind: The others have gone on while you were away.
table_would_lose: After this, you can no longer win back your held cards.
table_would_fail: After this, too few cards are left to discard, and the game is failed.
table_came_back: Your held cards have been shuffled into a new draw pile. You can hold no more.
table_stayed_out: Your held cards stayed out of play, since you discarded too few to win them back.
table_not_sent: Not sent yet. It is kept, and goes when the connection is back.
table_you_reveal: You revealed card {number}.
table_you_discard: You discarded a card.
table_you_hold: You held a card for later.
table_draft: DRAFT
table_play_alone: Play alone
table_play_printed: We have played with the printed cards
table_no_storage: This browser keeps nothing for the page, so a reload would end your game.
table_start_again: Start again
table_sure_start_again: Start again? This game and your remarks will be lost.
table_which_revealed: Which cards did you reveal?
table_same_deck: Check that your printed questions say “{name}”. Another printing may have other numbers.
table_how_many: How many of you played?
table_keep: Save
table_kept: Kept with your game. Nothing is sent unless you send it.
table_send_back: Tell the designer how it went
table_send_back_how: This text holds your moves, how long they took, your answers and your remarks. Copy it into a message to the designer, or send them the file.
table_copy: Copy the text
table_copied: Copied.
table_copy_yourself: The text is selected. Copy it as you would any other.
table_save: Save it as a file
table_designer: The designer’s view
table_invite: Players scan this, or open the address.
table_deal: Start with those who are here
table_sure_deal: Deal now? The free seats go.
table_free_it: Free the seat
table_sure_free: Give the seat of {name}, with its cards, to the next who joins?
table_spoil: Show every card and move. This spoils the case.
table_moves: Moves
table_remarks: Remarks
table_recorded: The game is recorded in {file}.
table_not_saved: "Not saved: {reason}"
