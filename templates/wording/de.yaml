# The rulebook and the printed labels, in German. en.yaml explains the format.

cards: Karten
rulebook: Spielanleitung
questionnaire: Fragebogen
solution: Lösung
sealed: Geheimes Heft
card_label: Karte {number}

tagline: Ein Fall, den ihr gemeinsam löst
by: Von
players: Personen
age: Alter
minutes: Minuten
difficulty: Schwierigkeit
difficulty_1: Leicht
difficulty_2: Mittel
difficulty_3: Schwer
icons_by: Symbole von
version: Version
content_warning: Bevor ihr spielt
the_case: Der Fall
online: "Allein spielen oder das Ergebnis des Teams ausrechnen lassen:"

how_to_play: So wird gespielt
goal: >
  Ihr ermittelt als Team. Alle haben ein paar Hinweise auf der Hand, doch nicht jeder davon ist wichtig. Deckt die
  wichtigen auf, werft die anderen ab und findet gemeinsam heraus, was geschehen ist.
set_up: Vorbereitung
set_up_aside: Legt den Fragebogen und die Lösung ungelesen beiseite.
set_up_start: Lest die Einleitung vor. Legt Karte {start} offen auf den Tisch und lest auch sie vor.
set_up_shuffle: Mischt den Rest ({pile|Karte|Karten}) unbesehen zu einem verdeckten Nachziehstapel.
set_up_deal: Gebt jeder Person reihum {hand|Karte|Karten}, eine nach der anderen.
set_up_crowd: Ab {crowd_from} Personen sind es je {crowd_hand}.
set_up_first: Lest eure Karten still. Nennt einander daraus, was die Regeln unten erlauben, und bestimmt, wer beginnt.
turn: Dein Zug
turn_choose: "Gespielt wird im Uhrzeigersinn. Wähle in deinem Zug eine Handkarte und tu eines von beiden:"
reveal: Aufdecken
turn_reveal: Hältst du die Karte für wichtig, lege sie offen für alle aus und lies sie vor.
discard: Abwerfen
turn_discard: Hältst du sie für unwichtig, lege sie verdeckt auf den Ablagestapel. Bis zum Ende spricht niemand über sie.
turn_draw: Ziehe dann eine Karte nach, falls noch eine da ist.
turn_least: Bis zum Ende muss euer Team **mindestens {min_discards|Karte|Karten}** abgeworfen haben.
sharing: Was du sagen darfst
sharing_hand: Zeige niemals eine Karte, die du auf der Hand hast.
sharing_bold: Vorlesen darfst du nur ihre fett gedruckten Wörter und Text in einem Rahmen mit Büroklammer.
sharing_underline: Vorlesen darfst du nur ihre unterstrichenen Wörter und Text in einem Rahmen mit Büroklammer.
sharing_table: Über eure Theorien und die Karten auf dem Tisch dürft ihr jederzeit sprechen.
sample_title: Die Fußmatte
sample_framed: Am Montag gefunden
sample_text: Unter der Matte lag ein kleiner **Schlüssel**. Er ist ganz neu und passt nicht in die **Haustür**.
sample_modern_title: Das verlorene Handy
sample_modern_framed: Am Montag gefunden
sample_modern_text: Hinten im **Nachtbus** lag ein **Handy**. Es zeigt drei verpasste Anrufe, alle von derselben Nummer.
sample_medieval_title: Das Siegel
sample_medieval_framed: Im Morgengrauen
sample_medieval_text: Am **Brunnen** lag ein **Brief**. Sein Siegel wurde erbrochen und mit Kerzenwachs geflickt.
sample_period_title: Die Taschenuhr
sample_period_framed: Nachts gefunden
sample_period_text: Im **Speisewagen** lag eine goldene **Uhr**. Ihr Glas ist gesprungen, und sie steht auf zehn nach vier.
sample_postwar_title: Die Kassette
sample_postwar_framed: Am Freitag gefunden
sample_postwar_text: Hinter der **Heizung** lag eine **Kassette**. Das Etikett ist abgerissen, das Band halb abgespielt.
sample_note: Nur ein Beispiel. Diese Karte ist nicht im Spiel.
sample_number: Die Nummer steht auch auf der Rückseite. Über den Hinweis verrät sie nichts.
sample_frame: "Den gerahmten Text darfst du vorlesen: Er hat eine Büroklammer."
sample_bold: Die fett gedruckten Wörter darfst du vorlesen.
sample_underline: Die unterstrichenen Wörter darfst du vorlesen.
sample_rest: Das Bild und die nicht markierten Wörter bleiben geheim, bis du die Karte aufdeckst.
sharing_bold_medieval: Vorlesen darfst du nur ihre fett gedruckten Wörter und Text in einem Rahmen mit Wachssiegel.
sharing_underline_medieval: Vorlesen darfst du nur ihre unterstrichenen Wörter und Text in einem Rahmen mit Wachssiegel.
sample_frame_medieval: "Den gerahmten Text darfst du vorlesen: Er hat ein Wachssiegel."
the_end: Das Ende
end_hands: Das Spiel endet, wenn niemand mehr Karten auf der Hand hat.
end_discards: >
  Zählt den Ablagestapel. Ihr müsst **mindestens {min_discards|Karte|Karten}** abgeworfen haben. Sind es weniger, seid
  ihr gescheitert und erhaltet keine Wertung.
end_theory: >
  Geht die Karten auf dem Tisch durch. Jetzt dürft ihr erzählen, was ihr von den abgeworfenen Karten noch wisst, sie
  aber nicht ansehen. Einigt euch auf eine Theorie.
end_answer: Öffnet den Fragebogen und beantwortet ihn gemeinsam. Öffnet erst danach die Lösung.
scoring: Wertung
score_right: Jede richtige Antwort bringt **{points|Punkt|Punkte}**.
score_varied: Jede richtige Antwort bringt **die Punkte, die bei ihrer Frage stehen**.
score_irrelevant: Jede unwichtige Karte, die ihr aufgedeckt habt, kostet **{penalty|Punkt|Punkte}**. Die Lösung zählt sie auf.
score_top: Bei {questions|Frage|Fragen} ist {top_score} das perfekte Ergebnis. Es kann auch unter null fallen.
solo: Allein spielen
solo_hand: >
  Beginne mit {solo_hand|Karte|Karten} auf der Hand. In deinem Zug kannst du eine Karte aufdecken, abwerfen oder
  **zurückstellen**, verdeckt auf einen Wartestapel. Ziehe dann eine Karte nach.
solo_reshuffle: >
  Um den Wartestapel zurückzubekommen, wirf **mindestens {solo_reshuffle_at|Karte|Karten}** ab. Sobald das geschafft und der
  Nachziehstapel leer ist, mische ihn zum neuen Nachziehstapel, auch mitten im Zug. Du ziehst weiter eine Karte pro Zug.
solo_once: >
  Danach darfst du nichts mehr zurückstellen, auch wenn der Wartestapel leer war. Karten, die du nie zurückbekommst,
  bleiben aus dem Spiel und gelten nicht als abgeworfen.

questionnaire_when: Lest dies erst, wenn das Spiel zu Ende ist und ihr euch auf eine Theorie geeinigt habt.
questionnaire_how: Kreuzt bei jeder Frage ein Kästchen an.
question_worth: "({points|Punkt|Punkte})"
your_score: Euer Ergebnis
tally_when: Füllt dies aus, nachdem ihr die Lösung gelesen habt.
tally_right: Richtige Antworten
tally_irrelevant: Aufgedeckte unwichtige Karten
tally_won: Pluspunkte
tally_lost: Minuspunkte
tally_score: Ergebnis
your_game: Eure Partie
game_date: Datum
deck_code: Stapel
game_revealed: Kreist die Karten ein, die ihr aufgedeckt habt.
game_revealed_list: Notiert die Karten, die ihr aufgedeckt habt.

stop: Halt!
solution_when: Auf der nächsten Seite beginnt die Lösung. Blättert erst um, wenn ihr alle Fragen beantwortet habt.
story: Was wirklich geschah
timeline: Stunde um Stunde
story_day: Tag {number}
answers: Die Antworten
why_marks: Umrahmte Zahlen sind Karten.
why_see: Siehe
why_ruled_out: "Gegen {options}:"
irrelevant: Die unwichtigen Karten
irrelevant_cost: Zieht für jede davon, die ihr aufgedeckt habt, {penalty|Punkt|Punkte} ab.
irrelevant_none: Jede Karte war wichtig.
relevant: Warum die anderen Karten wichtig waren
ranks: Wie gut wart ihr?
rank_from: "{score} oder mehr"
rank_below: Unter {score}
rank_any: Jedes Ergebnis

sealed_closed: Erst öffnen, wenn das Spiel zu Ende ist und ihr euch auf eine Theorie geeinigt habt. Darin steht der Fragebogen.
sealed_centre: Dies ist die Mitte des Hefts. Faltet den ganzen Stapel einmal, mit dieser Seite nach innen.
sealed_before: Hier endet der Fragebogen. Habt ihr alle Fragen beantwortet?
notes: Notizen
stack_rules: Regeln
stack_rules_when: Lest diese Karten zuerst. Sie verraten nichts.
stack_questions: Fragen
stack_questions_when: Lasst sie verdeckt, bis das Spiel vorbei ist und ihr euch auf eine Theorie geeinigt habt.
stack_questions_how: Notiert zu jeder Frage einen Buchstaben.
stack_solution: Lösung
stack_solution_when: Halt! Dreht sie erst um, wenn ihr alle Fragen beantwortet habt.

box: Schachtel
box_holds: "Inhalt: {cards|Hinweiskarte|Hinweiskarten} und {others|Karte|Karten} mit Regeln, Fragen und Lösung"
box_step_1: Alle halten ein paar Hinweise.
box_step_2: Deckt nur die wichtigen auf.
box_step_3: Findet heraus, was geschah.
box_size: Für {cards|Karte|Karten} von {width} × {height} mm, je {thickness} mm dick, und das Regelheft.
box_cut: Mit 100 % auf Karton drucken. Die gestrichelten Linien mit einem stumpfen Messer rillen, die durchgezogenen schneiden.
box_fold: Alle gestrichelten Linien falten, Druck nach außen. Die weiße Lasche innen an die Gegenseite kleben, beide Deckel einstecken.
box_glue: Kleben
leaflet: Regelheft
leaflet_title: So entsteht das Regelheft
leaflet_cut: Schneide die Teile an den Schnittmarken aus.
leaflet_stack: Lege das Teil mit Seite 2 hin, diese Seite nach oben. Lege Seite 4 darauf, dann Seite 6, bis kein Teil übrig ist.
leaflet_fold: Falte den Stapel in der Mitte, Titelbild nach außen, und hefte ihn im Falz. Wirf diese Anleitung weg.

bundle: So druckst du das Spiel
bundle_safe: Nichts auf dieser Seite verrät den Fall, und auch nicht die erste Seite einer Datei.
bundle_paper: Die Ordner A4 und Letter enthalten dasselbe Spiel. Nimm den für dein Papier.
bundle_scale: Drucke mit **100 %** oder in tatsächlicher Größe, nie mit *An Seite anpassen*. Wende beidseitig über die **lange Kante**.
bundle_cut: Schneide die Karten an den Schnittmarken, mit der Rückseite nach oben. Am besten ist Karton mit 250 bis 300 g/m².
bundle_player: Wenn du mitspielst, blättere nicht in den Dateien und sieh beim Drucken weg.
bundle_files: Was du druckst
bundle_cards: Die Karten, beidseitig. Die Hinweise beginnen auf der dritten Seite.
bundle_cards_fold: Dieselben Karten für einseitigen Druck. Falte jedes Blatt an der gestrichelten Linie, klebe es und schneide dann.
bundle_rulebook: Der Fall und die Regeln. Alle dürfen sie lesen.
bundle_questionnaire: Die Fragen. Lege sie bis zum Spielende beiseite.
bundle_solution: Die Antworten. Lege sie beiseite, bis alle Fragen beantwortet sind.
bundle_sealed: Oder beides in einem Heft, beidseitig und ungesehen zu drucken. Falte den Stapel mittig, mit dem Titel nach außen.
bundle_extras: Wenn du magst
bundle_as_cards: Für die Schachtel enthalten rules-cards.pdf, questions-cards.pdf und solution-cards.pdf dieselben Hefte als Karten.
bundle_box: Eine Schachtel für die Karten, einseitig auf Karton.
bundle_leaflet: Die Regeln, klein genug für die Schachtel, beidseitig.
bundle_blank: Diese Seite bleibt leer, damit das Folgende auf einem neuen Blatt beginnt.

calibrate: Drucker kalibrieren
calibrate_print: Drucke beide Seiten beidseitig auf ein Blatt, mit 100 % oder in tatsächlicher Größe, so wie später die Karten.
calibrate_rulers: >
  Miss beide Lineale nach. Ist eines nicht 100 mm lang, wurde die Seite skaliert: Schalte *An Seite anpassen* aus und
  drucke noch einmal.
calibrate_turn: Wende das Blatt und halte es gegen das Licht.
calibrate_read: >
  Das Kreuz der Vorderseite scheint durch. Lies X ab, wo seine senkrechte Linie die waagerechte Skala trifft, und Y, wo
  seine waagerechte Linie die senkrechte Skala trifft. Jeder Strich ist ein halber Millimeter.
calibrate_use: "Gib die beiden Zahlen bei build an. Für X = 1.5 und Y = -2:"
calibrate_add: Dieses Blatt ist bereits mit einem Versatz gedruckt. Addiere dazu, was du abliest.
calibrate_flip: Der schwarze Punkt scheint in einem der beiden Ringe durch. Gib bei build die Option an, die daneben steht.

# Der Tisch im Browser, für `host`
table_name: Dein Name
table_join: Platz nehmen
table_name_taken: Diesen Namen hat hier schon jemand. Wähle einen anderen.
table_full: Alle Plätze sind besetzt. Wer eingeladen hat, kann dir einen freigeben.
table_other_seat: Du bist nicht {name}? Nimm einen anderen Platz
table_seated: "Besetzte Plätze: {number} von {seats}"
table_free: freier Platz
table_away: abwesend
table_down: Keine Verbindung. Neuer Versuch läuft …
table_replaced: In zu vielen Fenstern geöffnet. Tippe, um hier weiterzumachen.
table_solo: >
  Du darfst eine Karte auch **zurückstellen**. Zurückgestellte Karten kommen einmal wieder, sobald der Stapel leer ist
  und du mindestens {solo_reshuffle_at|Karte|Karten} abgeworfen hast.
table_must_discard: Wer weniger als **{min_discards|Karte|Karten}** abwirft, ist gescheitert und erhält keine Wertung.
table_to_cards: Zu meinen Karten
table_hand: Hand
table_table: Tisch
table_to_draw: Stapel
table_discards: Ablage
table_held: Warten
table_shareable: Erlaubte Wörter
table_no_words: nichts zu sagen
table_start_card: Die erste Karte liegt offen. Lies sie.
table_choosing: Wer beginnt?
table_sure_start: Seid ihr euch einig, dass {name} beginnt?
table_start: Los geht’s
table_turn_of: "{name} ist am Zug"
table_waiting: Warten auf {name}
table_hold: Zurückstellen
table_sure_reveal: Karte {number} aufdecken?
table_sure_discard: Karte {number} endgültig abwerfen?
table_sure_hold: Karte {number} für später zurückstellen?
table_not_yet: Noch nicht
table_did_reveal: "{name} hat Karte {number} aufgedeckt."
table_did_discard: "{name} hat eine Karte abgeworfen."
table_did_hold: "{name} hat eine Karte zurückgestellt."
table_close: Schließen
table_previous: Vorige Karte
table_next: Nächste Karte
table_as_text: Als Text lesen
table_card_speaker: Es spricht
table_card_picture: Bild
table_card_part: Teil {number} von {parts}, von links
table_card_undescribed: nicht beschrieben.
table_card_frame: Im Rahmen
table_card_handwriting: In Handschrift Nr. {number}.
table_card_signature: Mit Unterschrift Nr. {number}.
table_remark: Verwirrend? Schreib, was unklar ist
table_send: Senden
table_sent: Gesendet. Die anderen Mitspielenden sehen es nicht.
table_review: Was ist geschehen?
table_open_questions: Fragebogen öffnen
table_sure_open_questions: Habt ihr euch auf eine Theorie geeinigt?
table_answer_how: Einigt euch bei jeder Frage auf eine Antwort. Ihr könnt sie ändern, bis alle abgegeben haben.
table_answered: "Beantwortet: {number} von {questions}"
table_unanswered: "Fragen ohne Antwort: Nr. {numbers}"
table_hand_in: Abgeben
table_sure_hand_in: Sind das eure endgültigen Antworten?
table_failed: "Gescheitert: zu wenig abgeworfen"
table_open_solution: Lösung lesen
table_sure_open_solution: Trotzdem lesen? Ihr könnt den Fall dann nicht noch einmal spielen.
table_right: "Eure Antwort: richtig"
table_wrong: Eure Antwort
table_the_answer: Die richtige Antwort
table_relevant: Wichtig
table_irrelevant: Unwichtig
table_all_cards: Alle Karten ansehen
table_other_cards: Die Karten, die ihr nicht aufgedeckt habt
table_ask_remarks: Hat dich eine Karte verwirrt? Tippe sie an, um zu sehen, wozu sie da ist, und um etwas anzumerken.
table_too_old: Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn, oder öffne die Adresse auf einem anderen Gerät.
table_gone: Dieser Tisch ist geschlossen. Frag nach der neuen Adresse, oder tippe für einen neuen Versuch.
table_which_seat: Wessen Karten übernimmst du?
table_sure_other_seat: Den Platz von {name} verlassen?
table_leave: Verlassen
table_sure_leave: Diese Seite verlassen? Du kannst zu deinem Spiel zurückkehren.
table_missing: "Abwesend: {name}"
table_without: Ohne {name} weitermachen
table_sure_without: Ohne {name} weitermachen? Wer fehlt, entscheidet nicht mit.
table_behind: Die anderen haben weitergemacht, während du weg warst.
table_would_lose: Danach bekommst du deine zurückgestellten Karten nicht mehr wieder.
table_would_fail: Danach bleiben zu wenige Karten zum Abwerfen, und das Spiel ist verloren.
table_came_back: Deine zurückgestellten Karten sind jetzt der neue Stapel. Du kannst keine mehr zurückstellen.
table_stayed_out: Deine zurückgestellten Karten blieben aus dem Spiel, weil du zu wenige abgeworfen hast.
table_not_sent: Noch nicht gesendet. Es bleibt gespeichert und geht ab, sobald die Verbindung steht.
table_you_reveal: Du hast Karte {number} aufgedeckt.
table_you_discard: Du hast eine Karte abgeworfen.
table_you_hold: Du hast eine Karte zurückgestellt.
table_draft: ENTWURF (DRAFT)
table_play_alone: Allein spielen
table_play_printed: Wir haben mit den gedruckten Karten gespielt
table_no_storage: Dieser Browser speichert nichts für die Seite. Wenn du sie neu lädst, ist dein Spiel weg.
table_start_again: Neu anfangen
table_sure_start_again: Neu anfangen? Dieses Spiel und deine Anmerkungen gehen verloren.
table_which_revealed: Welche Karten habt ihr aufgedeckt?
table_same_deck: Prüft, ob auf euren gedruckten Fragen „{name}“ steht. Ein anderer Druck kann andere Nummern haben.
table_how_many: Wie viele haben mitgespielt?
table_keep: Speichern
table_kept: Bei deinem Spiel gespeichert. Gesendet wird nur, was du selbst sendest.
table_send_back: Erzähl, wie es gelaufen ist
table_send_back_how: Dieser Text enthält deine Züge, ihre Dauer, deine Antworten und Anmerkungen. Kopiere ihn in eine Nachricht an die Person, die den Fall geschrieben hat, oder schick ihr die Datei.
table_copy: Text kopieren
table_copied: Kopiert.
table_copy_yourself: Der Text ist markiert. Kopiere ihn wie jeden anderen.
table_save: Als Datei speichern
table_designer: Ansicht der Spielleitung
table_invite: Zum Mitspielen scannen oder die Adresse öffnen.
table_deal: Mit den Anwesenden beginnen
table_sure_deal: Jetzt austeilen? Die freien Plätze entfallen.
table_free_it: Freigeben
table_sure_free: Den Platz von {name} samt Karten an die nächste Person geben, die beitritt?
table_spoil: Alle Karten und Züge zeigen. Das verrät den Fall.
table_moves: Züge
table_remarks: Anmerkungen
table_recorded: Die Partie ist in {file} festgehalten.
table_not_saved: "Nicht gespeichert: {reason}"
