# The report's own words in Spanish, by their English. Names in braces stay as they are.
1 combination of cards, said to be enough.: 1 combinación de cartas que se da por suficiente.
? A <b>proof</b> is a set of cards that settles the answer, with none to spare. The <b>chance</b> is how often a team would hold one if it knew each card {share} of the time.
: Una <b>prueba</b> es un conjunto de cartas que decide la respuesta, sin que sobre ninguna. La <b>probabilidad</b> indica cuántas veces tendría una un equipo que conociera cada carta el {share} de las veces.
A relevant card discarded, or an irrelevant one (✕) revealed.: Una carta relevante descartada, o una irrelevante (✕) revelada.
A smallest proof: Una prueba mínima
Answer: Respuesta
Answers: Respuestas
Any other card: Cualquier otra carta
At some moment in that time: En algún momento de ese intervalo
Before anything that it connects with was known. Players dislike this most.: Antes de conocer nada con lo que se relacione. Es lo que menos gusta al jugar.
Best score: Mejor puntuación
Brackets hold 95% confidence intervals.: Entre paréntesis, los intervalos de confianza del 95 %.
By way of: A través de
Card: Carta
Card {n}: Carta {n}
Cards: Cartas
Cards and questions: Cartas y preguntas
Cards that no step names: Cartas que ningún paso nombra
Chance: Probabilidad
Choose a question or a card to see more.: Elige una pregunta o una carta para ver más.
Choose…: Elige…
Click the lowest deduction to go further back.: Pulsa la deducción de más abajo para seguir retrocediendo.
Close: Cerrar
'Combination {number}: card {cards}': 'Combinación {number}: carta {cards}'
'Combination {number}: cards {cards}': 'Combinación {number}: cartas {cards}'
Conclusion: Conclusión
Conclusion {number} of {all}: Conclusión {number} de {all}
Crime: Delito
Date: Fecha
Day {n}: Día {n}
Deduction: Deducción
Deductions: Deducciones
Designer's report: Informe de diseño
Discards: Descartes
Drawn with dagre and Chart.js: Dibujado con dagre y Chart.js
Even ranks would start at: Unos rangos equilibrados empezarían en
'Failed: too few discards': 'Perdidas: faltan descartes'
Findings: Hallazgos
Follow a question: Seguir una pregunta
Free to be at the scene, by the cards: Pudo estar en el lugar, según las cartas
Free {when}: 'Sin coartada: {when}'
Games: Partidas
Guessed: Adivinada
Guessed right: Acertada por azar
Has an alibi: Tiene coartada
How often each card was misplayed: Cuántas veces se jugó mal cada carta
How often each card was played blind: Cuántas veces se jugó a ciegas cada carta
Irrelevant cards revealed: Cartas irrelevantes reveladas
Is evidence for: Es indicio de
It can be proved by ruling out every wrong option.: Se puede demostrar excluyendo todas las opciones falsas.
Long stretches are drawn shorter.: Los tramos largos se dibujan más cortos.
Lost by discarding: Perdida al descartar
Lost to: Perdida frente a
Lost without: Se pierde sin
Lost without any one of: Se pierde si falta cualquiera de estas
Made by sherlock-tools {version}.: Hecho con sherlock-tools {version}.
Mean score: Puntuación media
Mean score, playtests: Puntuación media, partidas de prueba
Mean score, simulated: Puntuación media, simulada
Minutes: Minutos
Misplayed: Mal jugadas
Missed with the proof on the table: Falladas con la prueba sobre la mesa
Moves that took at least twice as long as the team’s usual one, by the card that was then played.: Jugadas que duraron al menos el doble de lo habitual en el equipo, según la carta que se jugó.
Never there in that time: Nunca allí en ese intervalo
Next: Siguiente
No answer: Sin respuesta
No games were simulated.: No se simuló ninguna partida.
No move took much longer than the team’s usual one.: Ninguna jugada duró mucho más de lo habitual en el equipo.
No single discard can lose it.: No se pierde por un solo descarte.
Not proved yet: Aún sin probar
Not proved, so teams can only guess. Give its answer a “needs”.: No está probada, así que solo se puede adivinar. Añade «needs» a su respuesta.
Not {option}: No es {option}
Nothing falls.: No cae nada.
'Nothing falls: no step names this card.': 'No cae nada: ningún paso nombra esta carta.'
Nothing is proved yet. Give an answer a “needs”, and its cards will appear here.: Aún no hay nada probado. Añade «needs» a una respuesta y sus cartas aparecerán aquí.
Of the games that were scored. “Solved” means answered rightly by a team that held a proof; any other right answer was guessed.: "De las partidas puntuadas. «Resuelta» quiere decir acertada por un equipo que tenía una prueba; cualquier otro acierto fue adivinado."
One of these cards may not read as you intend.: Puede que alguna de estas cartas no se entienda como pretendes.
Options ruled out: Opciones excluidas
Overview: Resumen
Parts of the report: Partes del informe
Played blind: Jugadas a ciegas
Players: Jugadores
Playtests: Partidas de prueba
Point at a box to trace it. Click a question to see just its cards, or a card to see what falls without it.: Señala un recuadro para seguir su rastro. Pulsa una pregunta para ver solo sus cartas, o una carta para ver qué cae sin ella.
Previous: Anterior
Proof: Prueba
Proofs: Pruebas
Question: Pregunta
Question {number} is not {option}: La pregunta {number} no es {option}
Questions: Preguntas
Questions proved: Preguntas probadas
'Read it from left to right: cards lead, through your deductions, to the questions.': 'Se lee de izquierda a derecha: las cartas llevan, a través de tus deducciones, a las preguntas.'
Read the evidence: Leer los indicios
Record: Registro
Relies on: Se apoya en
Right answers: Aciertos
Role: Función
Rules out a wrong option: Excluye una opción falsa
'Scene: {place}, {when}. It takes {n} min.': 'Lugar: {place}, {when}. Lleva {n} min.'
Score: Puntuación
Scores: Puntuaciones
Seconds: Segundos
Show the report: Mostrar el informe
Show the whole proof: Mostrar toda la prueba
Simulated: Simuladas
Solved: Resuelta
Spoilers ahead: Aquí se desvela la solución
'Supporting: it helps, but there is a way round': 'De apoyo: ayuda, pero hay otro camino'
Take a card away: Quitar una carta
Teams: Equipos
Tempts players toward that wrong option: Tienta a elegir esa opción falsa
'Tempts toward: {option}': 'Tienta a elegir: {option}'
The checks found nothing to mend. Whether each text fits its card is checked by preview and build.: Las comprobaciones no encontraron nada que corregir. Si cada texto cabe en su carta lo comprueban «preview» y «build».
The crime's window: El intervalo del delito
The findings are in English.: Los hallazgos están en inglés.
The lists cover all of it.: Las listas lo recogen todo.
The picture cannot be shown. The overview tells why.: No se puede mostrar la imagen. El resumen explica por qué.
The picture, in words: La imagen, en palabras
The proof, from cards to answers: La prueba, de las cartas a las respuestas
'The reason, in English:': 'El motivo, en inglés:'
The share of games with each score: La proporción de partidas con cada puntuación
The start card is always known: La carta inicial siempre se conoce
? 'The tool checks your proof as written, and cannot read prose. So read each combination as a player would: with just these cards, could you reach the conclusion?'
: 'La herramienta comprueba tu prueba tal como la escribiste, y no entiende la prosa. Lee cada combinación como si jugaras: ¿llegarías a la conclusión solo con estas cartas?'
The whole proof: Toda la prueba
Then it was: Al final fue
? There are too many ways to combine these cards, so the list stops at {n} combinations. Others may suffice too, and may be shorter.
: Hay demasiadas formas de combinar estas cartas, así que la lista se detiene en {n} combinaciones. Puede haber otras que basten, y más cortas.
These fall: Esto cae
These still stand: Esto se mantiene
They chose “{option}”.: Eligieron «{option}».
This is too large to draw whole, so {shown} of its {all} parts are shown.: Es demasiado grande para dibujarla entera, así que se muestran {shown} de sus {all} partes.
This page needs JavaScript. Open it in a web browser.: Esta página necesita JavaScript. Ábrela en un navegador.
This report gives away every answer. If you may ever want to play this case, close it now.: Este informe desvela todas las respuestas. Si quizá quieras jugar este caso algún día, ciérralo ahora.
Times the usual: Veces lo habitual
To set real games beside these, make the report again with {option}.: Para comparar con partidas reales, vuelve a crear el informe con {option}.
Too tangled to tell: Demasiado enredado para saberlo
Version: Versión
'Vital card: a question is lost without it': 'Carta imprescindible: sin ella se pierde una pregunta'
'Vital: the question is lost without it': 'Imprescindible: sin ella se pierde la pregunta'
What a card claims: Lo que afirma una carta
What people remembered is not on record, so in a playtest only the revealed cards count as held.: No consta lo que la gente recordaba, así que en una partida de prueba solo cuentan las cartas reveladas.
What really happened: Lo que pasó de verdad
Where teams hesitated: Dónde dudaron los equipos
Who was where: Quién estaba dónde
Without card {number}: Sin la carta {number}
Wrong: Fallada
a lie: una mentira
and {n} more: y {n} más
at some moment, {when}: en algún momento, {when}
card {numbers}: carta {numbers}
cards {numbers}: cartas {numbers}
culprit: culpable
discarded: descartada
every game fails: todas las partidas se pierden
failed: perdida
from {n}: desde {n}
held: reservada
how each question was answered: cómo se respondió cada pregunta
irrelevant: irrelevante
not at {place}: 'no en: {place}'
revealed: revelada
start: inicial
supporting: de apoyo
suspect: bajo sospecha
that revealed cards can prove: que pueden probar las cartas reveladas
the rest: el resto
the start card alone: solo la carta inicial
too many to count: demasiadas para contarlas
too tangled to work out: demasiado enredado para calcularlo
unknown: desconocida
unused: sin usar
version {name}: versión {name}
vital: imprescindible
? '{games} of {players}, by the team “{team}”, which remembers {share} of the cards that it did not reveal (seed {seed}). It is a model, not people: use it to compare drafts and to find weak spots.'
: '{games} de {players}, con el equipo «{team}», que recuerda el {share} de las cartas que no reveló (semilla {seed}). Es un modelo, no personas: úsalo para comparar borradores y encontrar puntos débiles.'
'{low} to {high}': de {low} a {high}
'{n} combinations of cards, said to be enough.': '{n} combinaciones de cartas que se dan por suficientes.'
'{n} irrelevant': 'irrelevantes: {n}'
'{n} more': '{n} más'
'{n} of': '{n} de'
'{n} of {all}': '{n} de {all}'
'{n}%': '{n} %'
'{title}: report': '{title}: informe'
✕ A lie: ✕ Una mentira
(The cards had other numbers then.): (Entonces las cartas tenían otros números.)
All questions: Todas las preguntas
Blind readers: Lecturas a ciegas
Guessing, as assumed: Adivinando, según lo supuesto
No reader has tried this case yet. To have its prose checked, see {command}.: Nadie ha leído aún este caso a ciegas. Para comprobar sus textos, consulta {command}.
'Seems inconsistent:': 'Parece incoherente:'
'Steps of the proof that follow, to most of their readers: {n} of {all}. Still to be judged: {unread}.': 'Pasos de la prueba que se sostienen para la mayoría de sus lectores: {n} de {all}. Aún sin juzgar: {unread}.'
The share of right answers, in the readings that no edit has outdated. Beside the first is what the simulation assumes.: La proporción de aciertos en las lecturas que siguen vigentes. Junto a la primera está lo que supone la simulación.
With all the cards: Con todas las cartas
With card 1 alone: Solo con la carta 1
With the irrelevant cards: Con las cartas irrelevantes
tagged irrelevant, but it mattered to most readers.: marcada como irrelevante, pero importó a la mayoría de los lectores.
tagged relevant, but it did not matter to most readers.: marcada como relevante, pero no importó a la mayoría de los lectores.
It compares how fragile the answers are. Teams keep far more of the right cards than luck would, so for how often a question will be solved, go by the simulated games.: Sirve para comparar lo frágiles que son las respuestas. Los equipos conservan muchas más cartas buenas que el azar, así que para saber cuántas veces se resolverá una pregunta, guíate por las partidas simuladas.
"Scene: {place}, {when}.": "Escena: {place}, {when}."
'through {n|deduction|deductions}': 'mediante {n|deducción|deducciones}'
'{n|game|games}': '{n|partida|partidas}'
'{n|error|errors}': '{n|error|errores}'
'{n|warning|warnings}': '{n|advertencia|advertencias}'
'{n|hint|hints}': '{n|sugerencia|sugerencias}'
'{n|reading|readings}': '{n|lectura|lecturas}'
'{n|simulated game|simulated games}': '{n|partida simulada|partidas simuladas}'
'{n|player|players}': '{n|jugador|jugadores}'
and: y
or: o
Deck: Mazo
It cannot be scored. The findings say why.: No se puede puntuar. Los avisos explican por qué.
