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
version: Version
content_warning: Bevor ihr spielt
the_case: Der Fall

how_to_play: So wird gespielt
goal: >
  Ihr ermittelt als Team. Alle haben ein paar Hinweise auf der Hand, doch nicht jeder davon ist wichtig. Deckt die
  wichtigen auf, werft die anderen ab und findet gemeinsam heraus, was geschehen ist.
set_up: Vorbereitung
set_up_aside: Legt den Fragebogen und die Lösung ungelesen beiseite.
set_up_start: Lest den Fall vor. Legt Karte {start} offen auf den Tisch und lest auch sie vor.
set_up_shuffle: Mischt den Rest ({pile|Karte|Karten}) unbesehen zu einem verdeckten Nachziehstapel.
set_up_deal: Gebt jeder Person reihum {hand|Karte|Karten}, eine nach der anderen.
set_up_crowd: Ab {crowd_from} Personen sind es je {crowd_hand}.
set_up_first: Lest eure Karten, nennt einander die erlaubten Wörter und bestimmt, wer beginnt.
turn: Dein Zug
turn_choose: "Gespielt wird im Uhrzeigersinn. Wähle in deinem Zug eine Handkarte und tu eines von beiden:"
reveal: Aufdecken
turn_reveal: Du hältst sie für wichtig. Lege sie offen für alle aus und lies sie vor.
discard: Abwerfen
turn_discard: Du hältst sie für unwichtig. Lege sie verdeckt auf den Ablagestapel. Bis zum Ende spricht niemand über sie.
turn_draw: Ziehe dann eine Karte nach, falls noch eine da ist.
sharing: Was du sagen darfst
sharing_hand: Zeige niemals eine Karte, die du auf der Hand hast.
sharing_bold: Vorlesen darfst du nur ihre fett gedruckten Wörter und Text in einem Rahmen mit Büroklammer.
sharing_underline: Vorlesen darfst du nur ihre unterstrichenen Wörter und Text in einem Rahmen mit Büroklammer.
sharing_table: Über eure Theorien und die Karten auf dem Tisch dürft ihr jederzeit sprechen.
sample_title: Die Fußmatte
sample_framed: Am Montag gefunden
sample_text: Unter der Matte lag ein kleiner **Schlüssel**. Er passt nicht in die **Haustür** und riecht nach Käse.
sample_note: Diese Karte ist ein Beispiel und gehört nicht zum Fall.
sample_number: Die Nummer steht auch auf der Rückseite. Über den Hinweis verrät sie nichts.
sample_frame: "Den gerahmten Text darfst du vorlesen: Er hat eine Büroklammer."
sample_bold: Die fett gedruckten Wörter darfst du vorlesen.
sample_underline: Die unterstrichenen Wörter darfst du vorlesen.
sample_rest: Alles andere, auch das Bild, bleibt geheim, bis du die Karte aufdeckst.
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
score_irrelevant: Jede unwichtige Karte, die ihr aufgedeckt habt, kostet **{penalty|Punkt|Punkte}**. Die Lösung zählt sie auf.
score_top: Bei {questions|Frage|Fragen} ist {top_score} das perfekte Ergebnis. Es kann auch unter null fallen.
solo: Allein spielen
solo_hand: >
  Beginne mit {solo_hand|Karte|Karten} auf der Hand. In deinem Zug hast du eine dritte Möglichkeit: eine Karte
  **zurückstellen**, verdeckt auf einen Wartestapel. Was du auch wählst, ziehe nur eine Karte nach.
solo_reshuffle: >
  Sobald der Nachziehstapel leer ist und du **mindestens {solo_reshuffle_at|Karte|Karten}** abgeworfen hast, mische den
  Wartestapel: Er ist dein neuer Nachziehstapel. Prüfe das nach deiner Aktion und noch einmal nach dem Nachziehen.
solo_once: >
  Das geschieht nur einmal, auch wenn der Wartestapel leer ist; danach darfst du nichts mehr zurückstellen. Kommt es nie
  dazu, bleiben die zurückgestellten Karten aus dem Spiel und gelten nicht als abgeworfen.

questionnaire_when: Lest dies erst, wenn das Spiel zu Ende ist und ihr euch auf eine Theorie geeinigt habt.
questionnaire_how: Kreuzt bei jeder Frage ein Kästchen an.
your_score: Euer Ergebnis
tally_when: Füllt dies aus, nachdem ihr die Lösung gelesen habt.
tally_right: Richtige Antworten
tally_irrelevant: Aufgedeckte unwichtige Karten
tally_score: Ergebnis

stop: Halt!
solution_when: Auf der nächsten Seite beginnt die Lösung. Blättert erst um, wenn ihr alle Fragen beantwortet habt.
story: Was wirklich geschah
answers: Die Antworten
evidence: Karten
step_label: Schritt {number}
step_needs: "Belege: {evidence}."
answer_needs: "Bewiesen durch: {evidence}."
ruled_out: "Gegen {letter}: {evidence}."
a_card: Karte {number}
a_step: Schritt {number}
both: "{first} und {last}"
either: "{first} oder {last}"
some_of: beliebige {number} von {evidence}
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
