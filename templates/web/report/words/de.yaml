# The report's own words in German, by their English. Names in braces stay as they are.
1 combination of cards, said to be enough.: 1 Kombination von Karten, die genügen soll.
? A <b>proof</b> is a set of cards that settles the answer, with none to spare. The <b>chance</b> is how often a team would hold one if it knew each card {share} of the time.
: Ein <b>Beweis</b> ist eine Gruppe von Karten, die die Antwort festlegt, ohne dass eine überflüssig ist. Die <b>Chance</b> gibt an, wie oft ein Team einen hätte, wenn es jede Karte in {share} der Fälle kennt.
A relevant card discarded, or an irrelevant one (✕) revealed.: Eine relevante Karte abgeworfen oder eine irrelevante (✕) aufgedeckt.
A smallest proof: Ein kleinster Beweis
Answer: Antwort
Answers: Antworten
Any other card: Jede andere Karte
At some moment in that time: Irgendwann in dieser Zeit
Before anything that it connects with was known. Players dislike this most.: Bevor etwas bekannt war, womit sie zusammenhängt. Das stört beim Spielen am meisten.
Best score: Beste Punktzahl
Brackets hold 95% confidence intervals.: In Klammern stehen 95-%-Konfidenzintervalle.
By way of: Auf dem Weg über
Card: Karte
Card {n}: Karte {n}
Cards: Karten
Cards and questions: Karten und Fragen
Cards that no step names: Karten, die kein Schritt nennt
Chance: Chance
Choose a question or a card to see more.: Wähle eine Frage oder eine Karte, um mehr zu sehen.
Choose…: Auswählen…
Click the lowest deduction to go further back.: Klicke auf die unterste Folgerung, um weiter zurückzugehen.
Close: Schließen
'Combination {number}: card {cards}': 'Kombination {number}: Karte {cards}'
'Combination {number}: cards {cards}': 'Kombination {number}: Karten {cards}'
Conclusion: Schluss
Conclusion {number} of {all}: Schluss {number} von {all}
Crime: Tat
Date: Datum
Day {n}: Tag {n}
Deduction: Folgerung
Deductions: Folgerungen
Designer's report: Bericht zum Fall
Discards: Abgeworfen
Drawn with dagre and Chart.js: Gezeichnet mit dagre und Chart.js
Even ranks would start at: Gleich große Ränge begännen bei
'Failed: too few discards': 'Verloren: zu wenig abgeworfen'
Findings: Befunde
Follow a question: Einer Frage folgen
Free to be at the scene, by the cards: Konnte laut den Karten am Tatort sein
Free {when}: 'Ohne Alibi: {when}'
Games: Partien
Guessed: Erraten
Guessed right: Richtig geraten
Has an alibi: Hat ein Alibi
How often each card was misplayed: Wie oft jede Karte falsch gespielt wurde
How often each card was played blind: Wie oft jede Karte blind gespielt wurde
Irrelevant cards revealed: Irrelevante Karten aufgedeckt
Is evidence for: Ist ein Beleg für
It can be proved by ruling out every wrong option.: Sie lässt sich beweisen, indem man jede falsche Option ausschließt.
Long stretches are drawn shorter.: Lange Zeiträume sind verkürzt gezeichnet.
Lost by discarding: Verloren durch Abwerfen von
Lost to: Verloren an
Lost without: Verloren ohne
Lost without any one of: Verloren, wenn eine davon fehlt
Made by sherlock-tools {version}.: Erstellt mit sherlock-tools {version}.
Mean score: Mittlere Punktzahl
Mean score, playtests: Mittlere Punktzahl, Testpartien
Mean score, simulated: Mittlere Punktzahl, simuliert
Minutes: Minuten
Misplayed: Falsch gespielt
Missed with the proof on the table: Verfehlt, obwohl der Beweis auf dem Tisch lag
Moves that took at least twice as long as the team’s usual one, by the card that was then played.: Züge, die mindestens doppelt so lange dauerten wie im Team üblich, nach der dann gespielten Karte.
Never there in that time: In dieser Zeit nie dort
Next: Weiter
No answer: Keine Antwort
No games were simulated.: Es wurden keine Partien simuliert.
No move took much longer than the team’s usual one.: Kein Zug dauerte viel länger als im Team üblich.
No single discard can lose it.: Keine einzelne abgeworfene Karte bringt das zu Fall.
Not proved yet: Noch nicht bewiesen
Not proved, so teams can only guess. Give its answer a “needs”.: Nicht bewiesen, also können Teams nur raten. Gib der Antwort ein „needs“.
Not {option}: Nicht {option}
Nothing falls.: Nichts fällt.
'Nothing falls: no step names this card.': 'Nichts fällt: Kein Schritt nennt diese Karte.'
Nothing is proved yet. Give an answer a “needs”, and its cards will appear here.: Noch ist nichts bewiesen. Gib einer Antwort ein „needs“, dann erscheinen hier ihre Karten.
Of the games that were scored. “Solved” means answered rightly by a team that held a proof; any other right answer was guessed.: "Von den gewerteten Partien. „Gelöst“ heißt: richtig beantwortet von einem Team, das einen Beweis hatte; jede andere richtige Antwort war geraten."
One of these cards may not read as you intend.: Vielleicht liest sich eine dieser Karten anders, als du es meinst.
Options ruled out: Ausgeschlossene Optionen
Overview: Überblick
Parts of the report: Teile des Berichts
Played blind: Blind gespielt
Players: Personen
Playtests: Testpartien
Point at a box to trace it. Click a question to see just its cards, or a card to see what falls without it.: Zeige auf einen Kasten, um ihn zu verfolgen. Klicke auf eine Frage, um nur ihre Karten zu sehen, oder auf eine Karte, um zu sehen, was ohne sie fällt.
Previous: Zurück
Proof: Beweis
Proofs: Beweise
Question: Frage
Question {number} is not {option}: Frage {number} ist nicht {option}
Questions: Fragen
Questions proved: Bewiesene Fragen
'Read it from left to right: cards lead, through your deductions, to the questions.': 'Lies von links nach rechts: Karten führen über deine Folgerungen zu den Fragen.'
Read the evidence: Belege lesen
Record: Protokoll
Relies on: Stützt sich auf
Right answers: Richtige Antworten
Role: Rolle
Rules out a wrong option: Schließt eine falsche Option aus
'Scene: {place}, {when}. It takes {n} min.': 'Tatort: {place}, {when}. Die Tat dauert {n} Min.'
Score: Punktzahl
Scores: Punktzahlen
Seconds: Sekunden
Show the report: Bericht anzeigen
Show the whole proof: Ganzen Beweis anzeigen
Simulated: Simuliert
Solved: Gelöst
Spoilers ahead: Achtung, Spoiler
'Supporting: it helps, but there is a way round': 'Stützend: Sie hilft, aber es geht auch anders'
Take a card away: Eine Karte wegnehmen
Teams: Gruppen
Tempts players toward that wrong option: Verleitet zu dieser falschen Option
'Tempts toward: {option}': 'Verleitet zu: {option}'
The checks found nothing to mend. Whether each text fits its card is checked by preview and build.: Die Prüfungen haben nichts zu beanstanden. Ob jeder Text auf seine Karte passt, prüfen „preview“ und „build“.
The crime's window: Der Tatzeitraum
The findings are in English.: Die Befunde sind auf Englisch.
The lists cover all of it.: Die Listen sind vollständig.
The picture cannot be shown. The overview tells why.: Das Bild lässt sich nicht anzeigen. Der Überblick nennt den Grund.
The picture, in words: Das Bild in Worten
The proof, from cards to answers: Der Beweis, von den Karten zu den Antworten
'The reason, in English:': 'Der Grund, auf Englisch:'
The share of games with each score: Der Anteil der Partien mit jeder Punktzahl
The start card is always known: Die Startkarte ist immer bekannt
? 'The tool checks your proof as written, and cannot read prose. So read each combination as a player would: with just these cards, could you reach the conclusion?'
: 'Das Programm prüft deinen Beweis, wie er dasteht, und versteht keine Prosa. Lies daher jede Kombination wie im Spiel: Kämst du allein mit diesen Karten zu dem Schluss?'
The whole proof: Der ganze Beweis
Then it was: Dann wurde sie
? There are too many ways to combine these cards, so the list stops at {n} combinations. Others may suffice too, and may be shorter.
: Diese Karten lassen sich auf zu viele Arten kombinieren, daher endet die Liste nach {n} Kombinationen. Auch andere können genügen und kürzer sein.
These fall: Das fällt
These still stand: Das bleibt bestehen
They chose “{option}”.: Gewählt wurde „{option}“.
This is too large to draw whole, so {shown} of its {all} parts are shown.: Das ist zu groß für eine Zeichnung, daher sind {shown} von {all} Teilen zu sehen.
This page needs JavaScript. Open it in a web browser.: Diese Seite braucht JavaScript. Öffne sie in einem Browser.
This report gives away every answer. If you may ever want to play this case, close it now.: Dieser Bericht verrät jede Antwort. Falls du den Fall noch spielen möchtest, schließe ihn jetzt.
Times the usual: Vielfaches des Üblichen
To set real games beside these, make the report again with {option}.: Um echte Partien danebenzustellen, erstelle den Bericht erneut mit {option}.
Too tangled to tell: Zu verwickelt für eine Aussage
Version: Version
'Vital card: a question is lost without it': 'Unverzichtbare Karte: Ohne sie geht eine Frage verloren'
'Vital: the question is lost without it': 'Unverzichtbar: Ohne sie geht die Frage verloren'
What a card claims: Was eine Karte behauptet
What people remembered is not on record, so in a playtest only the revealed cards count as held.: Woran sich die Leute erinnerten, ist nicht festgehalten. In einer Testpartie zählen darum nur die aufgedeckten Karten.
What really happened: Was wirklich geschah
Where teams hesitated: Wo Teams zögerten
Who was where: Wer war wo
Without card {number}: Ohne Karte {number}
Wrong: Falsch
a lie: eine Lüge
and {n} more: und {n} weitere
at some moment, {when}: irgendwann, {when}
card {numbers}: Karte {numbers}
cards {numbers}: Karten {numbers}
culprit: war es
discarded: abgeworfen
every game fails: jede Partie geht verloren
failed: verloren
from {n}: ab {n}
held: zurückgestellt
how each question was answered: wie jede Frage beantwortet wurde
irrelevant: irrelevant
not at {place}: 'nicht: {place}'
revealed: aufgedeckt
start: Start
supporting: stützend
suspect: verdächtig
that revealed cards can prove: die aufgedeckte Karten beweisen können
the rest: der Rest
the start card alone: die Startkarte allein
too many to count: zu viele zum Zählen
too tangled to work out: zu verwickelt zum Berechnen
unknown: unbekannt
unused: ungenutzt
version {name}: Version {name}
vital: unverzichtbar
? '{games} of {players}, by the team “{team}”, which remembers {share} of the cards that it did not reveal (seed {seed}). It is a model, not people: use it to compare drafts and to find weak spots.'
: '{games} mit {players}, gespielt vom Team „{team}“, das sich {share} der nicht aufgedeckten Karten merkt (Startwert {seed}). Das ist ein Modell, keine Menschen: Vergleiche damit Entwürfe und suche Schwachstellen.'
'{low} to {high}': '{low} bis {high}'
'{n} combinations of cards, said to be enough.': '{n} Kombinationen von Karten, die genügen sollen.'
'{n} irrelevant': '{n} irrelevant'
'{n} more': '{n} weitere'
'{n} of': '{n} von'
'{n} of {all}': '{n} von {all}'
'{n}%': '{n} %'
'{title}: report': '{title}: Bericht'
✕ A lie: ✕ Eine Lüge
(The cards had other numbers then.): (Die Karten hatten damals andere Nummern.)
All questions: Alle Fragen
Blind readers: Blindlesungen
Guessing, as assumed: Geraten, wie angenommen
No reader has tried this case yet. To have its prose checked, see {command}.: Diesen Fall hat noch niemand blind gelesen. Seine Texte lassen sich mit {command} prüfen.
'Seems inconsistent:': 'Wirkt widersprüchlich:'
'Steps of the proof that follow, to most of their readers: {n} of {all}. Still to be judged: {unread}.': 'Beweisschritte, die den meisten Lesern einleuchten: {n} von {all}. Noch nicht beurteilt: {unread}.'
The share of right answers, in the readings that no edit has outdated. Beside the first is what the simulation assumes.: Der Anteil richtiger Antworten in den Lesungen, die keine Änderung überholt hat. Neben dem ersten steht, was die Simulation annimmt.
With all the cards: Mit allen Karten
With card 1 alone: Nur mit Karte 1
With the irrelevant cards: Mit den irrelevanten Karten
tagged irrelevant, but it mattered to most readers.: als irrelevant markiert, war aber für die meisten Leser wichtig.
tagged relevant, but it did not matter to most readers.: als relevant markiert, war aber für die meisten Leser unwichtig.
It compares how fragile the answers are. Teams keep far more of the right cards than luck would, so for how often a question will be solved, go by the simulated games.: Sie vergleicht, wie anfällig die Antworten sind. Teams behalten weit mehr richtige Karten als der Zufall; wie oft eine Frage gelöst wird, zeigen darum die simulierten Partien.
"Scene: {place}, {when}.": "Tatort: {place}, {when}."
'through {n|deduction|deductions}': 'über {n|Folgerung|Folgerungen}'
'{n|game|games}': '{n|Partie|Partien}'
'{n|error|errors}': '{n|Fehler|Fehler}'
'{n|warning|warnings}': '{n|Warnung|Warnungen}'
'{n|hint|hints}': '{n|Hinweis|Hinweise}'
'{n|reading|readings}': '{n|Lesung|Lesungen}'
'{n|simulated game|simulated games}': '{n|simulierte Partie|simulierte Partien}'
'{n|player|players}': '{n|Person|Personen}'
and: und
or: oder
Deck: Kartensatz
It cannot be scored. The findings say why.: Sie lässt sich nicht werten. Die Befunde nennen den Grund.
