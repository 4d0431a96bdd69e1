# The rulebook and the printed labels, in Spanish. en.yaml explains the format.

cards: Cartas
rulebook: Reglamento
questionnaire: Cuestionario
solution: Solución
sealed: Cuadernillo secreto
card_label: Carta {number}

tagline: Un misterio para resolver en equipo
by: De
players: Jugadores
age: Edad
minutes: Minutos
difficulty: Dificultad
difficulty_1: Fácil
difficulty_2: Media
difficulty_3: Difícil
version: Versión
content_warning: Antes de jugar
the_case: El caso

how_to_play: Cómo se juega
goal: >
  Sois un equipo de detectives. Cada uno tiene unas pocas pistas, y no todas importan. Revelad las que sí, descartad
  las que no y averiguad juntos qué ocurrió.
set_up: Preparación
set_up_aside: Apartad el cuestionario y la solución, sin leerlos.
set_up_start: Leed el caso en voz alta. Poned la carta {start} boca arriba en la mesa y leedla también.
set_up_shuffle: Sin mirar, barajad el resto ({pile|carta|cartas}) y formad un mazo boca abajo.
set_up_deal: Repartid {hand|carta|cartas} a cada jugador, de una en una.
set_up_crowd: Con {crowd_from} jugadores o más, repartid {crowd_hand} a cada uno.
set_up_first: Leed vuestras cartas, decid las palabras que se pueden compartir y elegid quién empieza.
turn: Tu turno
turn_choose: "Se juega en el sentido de las agujas del reloj. En tu turno, elige una carta de tu mano y haz una de dos cosas:"
reveal: Revelar
turn_reveal: Crees que importa. Ponla boca arriba, a la vista de todos, y léela en voz alta.
discard: Descartar
turn_discard: Crees que no importa. Ponla boca abajo en la pila de descartes. Nadie puede hablar de ella hasta el final.
turn_draw: Después, roba una carta si queda alguna.
sharing: Qué puedes decir
sharing_hand: Nunca enseñes una carta de tu mano.
sharing_bold: Puedes leer en voz alta sus palabras en negrita y el texto enmarcado con un clip, y nada más.
sharing_underline: Puedes leer en voz alta sus palabras subrayadas y el texto enmarcado con un clip, y nada más.
sharing_table: En todo momento podéis comentar vuestras teorías y las cartas de la mesa.
sample_title: El felpudo
sample_framed: Hallada el lunes
sample_text: Bajo el felpudo había una **llave** de latón. No abre la **puerta principal** y huele a queso.
sample_note: Esta carta es un ejemplo y no forma parte del caso.
sample_number: El número está también en el dorso. No dice nada de la pista.
sample_frame: "Puedes leer el texto enmarcado: lleva un clip."
sample_bold: Puedes leer las palabras en negrita.
sample_underline: Puedes leer las palabras subrayadas.
sample_rest: Todo lo demás, imagen incluida, es secreto hasta que reveles la carta.
the_end: El final
end_hands: La partida termina cuando nadie tiene cartas en la mano.
end_discards: >
  Contad los descartes. Debéis haber descartado **al menos {min_discards|carta|cartas}**. Si son menos, habéis
  fracasado y no obtenéis puntuación.
end_theory: >
  Repasad las cartas de la mesa. Ahora podéis contar lo que recordéis de las descartadas, pero no mirarlas. Acordad una
  teoría.
end_answer: Abrid el cuestionario y respondedlo juntos. Solo entonces abrid la solución.
scoring: Puntuación
score_right: Cada respuesta correcta suma **{points|punto|puntos}**.
score_irrelevant: Cada carta irrelevante que hayáis revelado resta **{penalty|punto|puntos}**. La solución dice cuáles son.
score_top: Con {questions|pregunta|preguntas}, la puntuación perfecta es {top_score}. El resultado puede ser negativo.
solo: En solitario
solo_hand: >
  Empieza con {solo_hand|carta|cartas} en la mano. En tu turno tienes una tercera opción: **reservar** una carta, boca
  abajo en una pila temporal. Elijas lo que elijas, roba una sola carta.
solo_reshuffle: >
  En cuanto el mazo esté vacío y hayas descartado **al menos {solo_reshuffle_at|carta|cartas}**, baraja la pila
  temporal: es tu nuevo mazo. Compruébalo después de tu jugada, y otra vez después de robar.
solo_once: >
  Esto ocurre una sola vez, aunque la pila temporal esté vacía, y desde entonces ya no puedes reservar. Si no llega a
  ocurrir, las cartas reservadas quedan fuera del juego y no cuentan como descartes.

questionnaire_when: Leed esto solo cuando la partida haya terminado y hayáis acordado una teoría.
questionnaire_how: Marcad una casilla en cada pregunta.
your_score: Vuestra puntuación
tally_when: Rellenad esto después de leer la solución.
tally_right: Respuestas correctas
tally_irrelevant: Cartas irrelevantes reveladas
tally_score: Puntuación

stop: ¡Alto!
solution_when: La solución empieza en la página siguiente. Pasadla solo cuando hayáis respondido a todas las preguntas.
story: Lo que ocurrió en realidad
answers: Las respuestas
evidence: Cartas
step_label: Paso {number}
step_needs: "Pruebas: {evidence}."
answer_needs: "Se demuestra con: {evidence}."
ruled_out: "En contra de {letter}: {evidence}."
a_card: carta {number}
a_step: paso {number}
both: "{first} y {last}"
either: "{first} o {last}"
some_of: "{number} cualesquiera entre {evidence}"
irrelevant: Las cartas irrelevantes
irrelevant_cost: Restad {penalty|punto|puntos} por cada una de estas que hayáis revelado.
irrelevant_none: Todas las cartas importaban.
relevant: Por qué importaban las demás cartas
ranks: ¿Qué tal os ha ido?
rank_from: "{score} o más"
rank_below: Menos de {score}
rank_any: Cualquier puntuación

sealed_closed: No lo abráis hasta que la partida haya terminado y hayáis acordado una teoría. Dentro está el cuestionario.
sealed_centre: Este es el centro del cuadernillo. Doblad todas las hojas juntas por la mitad, con esta cara hacia dentro.
sealed_before: Aquí termina el cuestionario. ¿Habéis respondido a todas las preguntas?
notes: Notas

calibrate: Calibración de la impresora
calibrate_print: Imprime las dos páginas en una hoja, a doble cara y al 100 % o tamaño real, igual que imprimirás las cartas.
calibrate_rulers: >
  Mide las dos reglas. Si alguna no mide 100 mm, la página se ha escalado: desactiva *ajustar a la página* y vuelve a
  imprimir.
calibrate_turn: Da la vuelta a la hoja y mírala al trasluz.
calibrate_read: >
  Se transparenta la cruz del anverso. Lee X donde su línea vertical corta la escala horizontal, e Y donde su línea
  horizontal corta la escala vertical. Cada marca es medio milímetro.
calibrate_use: "Pasa los dos números a build. Para X = 1.5 e Y = -2:"
calibrate_add: Esta hoja ya se ha impreso con un desplazamiento. Súmale lo que leas.
calibrate_flip: El punto negro se transparenta en uno de los dos aros. Pasa a build la opción que hay junto a ese aro.
