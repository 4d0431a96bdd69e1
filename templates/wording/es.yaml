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
icons_by: Iconos de
version: Versión
content_warning: Antes de jugar
the_case: El caso
online: "Para jugar en solitario o calcular la puntuación del equipo:"

how_to_play: Cómo se juega
goal: >
  Sois un equipo de detectives. Cada uno tiene unas pocas pistas, y no todas importan. Revelad las que sí, descartad
  las que no y averiguad juntos qué ocurrió.
set_up: Preparación
set_up_aside: Apartad el cuestionario y la solución, sin leerlos.
set_up_start: Leed la introducción en voz alta. Poned la carta {start} boca arriba en la mesa y leedla también.
set_up_shuffle: Sin mirar, barajad el resto ({pile|carta|cartas}) y formad un mazo boca abajo.
set_up_deal: Repartid {hand|carta|cartas} a cada jugador, de una en una.
set_up_crowd: Con {crowd_from} jugadores o más, repartid {crowd_hand} a cada uno.
set_up_first: Leed vuestras cartas en silencio. Contad de ellas lo que permiten las reglas de más abajo y elegid quién empieza.
turn: Tu turno
turn_choose: "Se juega en el sentido de las agujas del reloj. En tu turno, elige una carta de tu mano y haz una de dos cosas:"
reveal: Revelar
turn_reveal: Si crees que la carta importa, ponla boca arriba, a la vista de todos, y léela en voz alta.
discard: Descartar
turn_discard: Si crees que es irrelevante, ponla boca abajo en la pila de descartes. Nadie puede hablar de ella hasta el final.
turn_draw: Después, roba una carta si queda alguna.
turn_least: Al final, el equipo debe haber descartado **al menos {min_discards|carta|cartas}**.
sharing: Qué puedes decir
sharing_hand: Nunca enseñes una carta de tu mano.
sharing_bold: Puedes leer en voz alta sus palabras en negrita y el texto enmarcado con un clip, y nada más.
sharing_underline: Puedes leer en voz alta sus palabras subrayadas y el texto enmarcado con un clip, y nada más.
sharing_table: En todo momento podéis comentar vuestras teorías y las cartas de la mesa.
sample_title: El felpudo
sample_framed: Hallada el lunes
sample_text: Bajo el felpudo había una **llave** de latón. Está recién hecha y no abre la **puerta principal**.
sample_modern_title: El móvil perdido
sample_modern_framed: Hallado el lunes
sample_modern_text: Había un **móvil** al fondo del **autobús nocturno**. Tiene tres llamadas perdidas del mismo número.
sample_medieval_title: El sello roto
sample_medieval_framed: Hallada al alba
sample_medieval_text: Había una **carta** junto al **pozo**. Alguien rompió el sello y lo pegó con cera de vela.
sample_period_title: El reloj de bolsillo
sample_period_framed: Hallado de noche
sample_period_text: Quedó un **reloj** de oro en el **vagón comedor**. Tiene el cristal roto y se paró a las cuatro y diez.
sample_postwar_title: La cinta
sample_postwar_framed: Hallada el viernes
sample_postwar_text: Había una **cinta** detrás del **radiador**. Le han arrancado la etiqueta y está a medio rebobinar.
sample_note: Solo es un ejemplo. Esta carta no está en el mazo.
sample_number: El número está también en el dorso. No dice nada de la pista.
sample_frame: "Puedes leer el texto enmarcado: lleva un clip."
sample_bold: Puedes leer las palabras en negrita.
sample_underline: Puedes leer las palabras subrayadas.
sample_rest: La imagen y las palabras sin marcar son secretas hasta que reveles la carta.
sharing_bold_medieval: Puedes leer en voz alta sus palabras en negrita y el texto enmarcado con un sello de lacre, y nada más.
sharing_underline_medieval: Puedes leer en voz alta sus palabras subrayadas y el texto enmarcado con un sello de lacre, y nada más.
sample_frame_medieval: "Puedes leer el texto enmarcado: lleva un sello de lacre."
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
score_varied: Cada acierto vale **los puntos que indica su pregunta**.
score_irrelevant: Cada carta irrelevante que hayáis revelado resta **{penalty|punto|puntos}**. La solución dice cuáles son.
score_top: Con {questions|pregunta|preguntas}, la puntuación perfecta es {top_score}. El resultado puede ser negativo.
solo: En solitario
solo_hand: >
  Empieza con {solo_hand|carta|cartas} en la mano. En tu turno, revela una carta, descártala o **resérvala**: ponla boca
  abajo en una pila para después. Luego roba una carta.
solo_reshuffle: >
  Para recuperar las reservadas, descarta **al menos {solo_reshuffle_at|carta|cartas}**. En cuanto lo hayas hecho y el mazo
  esté vacío, barájalas: son tu nuevo mazo, aunque sea a mitad de turno. Sigues robando una carta por turno.
solo_once: >
  Desde entonces ya no puedes reservar, aunque no hubieras reservado nada. Las cartas que no recuperes quedan fuera del
  juego y no cuentan como descartes.

questionnaire_when: Leed esto solo cuando la partida haya terminado y hayáis acordado una teoría.
questionnaire_how: Marcad una casilla en cada pregunta.
question_worth: "({points|punto|puntos})"
your_score: Vuestra puntuación
tally_when: Rellenad esto después de leer la solución.
tally_right: Respuestas correctas
tally_irrelevant: Cartas irrelevantes reveladas
tally_won: Puntos ganados
tally_lost: Puntos perdidos
tally_score: Puntuación
your_game: Vuestra partida
game_date: Fecha
deck_code: Mazo
game_revealed: Rodead las cartas que hayáis revelado.
game_revealed_list: Anotad las cartas que hayáis revelado.

stop: ¡Alto!
solution_when: La solución empieza en la página siguiente. Pasadla solo cuando hayáis respondido a todas las preguntas.
story: Lo que ocurrió en realidad
timeline: Hora a hora
story_day: Día {number}
answers: Las respuestas
why_marks: Los números enmarcados son cartas.
why_see: Véase
why_ruled_out: "Contra {options}:"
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
stack_rules: Reglas
stack_rules_when: Leed estas cartas primero. No desvelan nada.
stack_questions: Preguntas
stack_questions_when: Dejadlas boca abajo hasta que termine la partida y tengáis una teoría.
stack_questions_how: Anotad una letra para cada pregunta.
stack_solution: Solución
stack_solution_when: ¡Alto! Dadles la vuelta solo cuando hayáis respondido a todo.

box: Caja
box_holds: "Contenido: {cards|carta de pista|cartas de pista} y {others|carta|cartas} de reglas, preguntas y solución"
box_step_1: Cada uno tiene unas pocas pistas.
box_step_2: Revelad solo las que importan.
box_step_3: Averiguad qué ocurrió.
box_size: Para {cards|carta|cartas} de {width} × {height} mm, de {thickness} mm de grosor, y el folleto.
box_cut: Imprime al 100 % en cartulina. Marca las líneas discontinuas con un cuchillo sin filo y corta por las continuas.
box_fold: Dobla las discontinuas con lo impreso hacia fuera. Pega la pestaña blanca por dentro del lado opuesto y cierra las tapas.
box_glue: Pegar
leaflet: Folleto
leaflet_title: Cómo montar el folleto
leaflet_cut: Recorta las piezas por las marcas de corte.
leaflet_stack: Pon en la mesa la pieza de la página 2, con esa página hacia arriba. Pon encima la 4, luego la 6, hasta que no queden piezas.
leaflet_fold: Dobla el montón por la mitad, con la portada hacia fuera, y grápalo en el pliegue. Tira este recuadro.

bundle: Cómo imprimir
bundle_safe: Nada en esta página desvela el caso, ni tampoco la primera página de ningún archivo.
bundle_paper: Las carpetas A4 y Letter contienen el mismo juego. Usa la de tu papel.
bundle_scale: Imprime al **100 %** o tamaño real, nunca con *ajustar a la página*. A doble cara, gira las hojas por el **borde largo**.
bundle_cut: Corta las cartas por las marcas, con el dorso hacia arriba. Lo mejor es cartulina de 250 a 300 g/m².
bundle_player: Si tú también vas a jugar, no hojees los archivos y no mires mientras se imprimen.
bundle_files: Qué imprimir
bundle_cards: Las cartas, a doble cara. Las pistas empiezan en su tercera página.
bundle_cards_fold: Las mismas cartas, para imprimir a una cara. Dobla cada hoja por la línea discontinua, pégala y después corta.
bundle_rulebook: El caso y las reglas. Cualquiera puede leerlo.
bundle_questionnaire: Las preguntas. Apártalo hasta que termine la partida.
bundle_solution: Las respuestas. Apártala hasta haber respondido a todas las preguntas.
bundle_sealed: O los dos en un cuadernillo, para imprimirlo a doble cara sin verlo. Dobla las hojas por la mitad, con la portada fuera.
bundle_extras: Si quieres
bundle_as_cards: Para la caja, rules-cards.pdf, questions-cards.pdf y solution-cards.pdf traen los mismos cuadernos en cartas.
bundle_box: Una caja para las cartas, a una cara en cartulina.
bundle_leaflet: Las reglas, al tamaño de la caja, a doble cara.
bundle_blank: Esta cara queda en blanco para que lo siguiente empiece en otra hoja.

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

# La mesa en el navegador, para `host`
table_name: Tu nombre
table_join: Sentarse
table_name_taken: Ya hay alguien con ese nombre. Elige otro.
table_full: No quedan asientos. Quien organiza puede liberarte uno.
table_other_seat: ¿No eres {name}? Ocupa otro asiento
table_seated: "Asientos ocupados: {number} de {seats}"
table_free: asiento libre
table_away: ausente
table_down: Sin conexión. Reintentando…
table_replaced: Está abierto en demasiadas ventanas. Toca para seguir aquí.
table_solo: >
  También puedes **reservar** una carta para después. Las reservadas vuelven una sola vez, cuando el mazo se acaba y has
  descartado al menos {solo_reshuffle_at|carta|cartas}.
table_must_discard: El equipo que descarta menos de **{min_discards|carta|cartas}** fracasa y no puntúa.
table_to_cards: Ver mis cartas
table_hand: Mano
table_table: Mesa
table_to_draw: Mazo
table_discards: Descartes
table_held: Reserva
table_shareable: Palabras compartidas
table_no_words: nada que compartir
table_start_card: La primera carta está boca arriba. Léela.
table_choosing: ¿Quién empieza?
table_sure_start: ¿Habéis acordado que empiece {name}?
table_start: Empezar
table_turn_of: Le toca a {name}
table_waiting: Esperando a {name}
table_hold: Reservar
table_sure_reveal: ¿Revelar la carta {number}?
table_sure_discard: ¿Descartar la carta {number} para siempre?
table_sure_hold: ¿Reservar la carta {number} para después?
table_not_yet: Aún no
table_did_reveal: "{name} ha revelado la carta {number}."
table_did_discard: "{name} ha descartado una carta."
table_did_hold: "{name} ha reservado una carta."
table_close: Cerrar
table_previous: Carta anterior
table_next: Carta siguiente
table_as_text: Leerla como texto
table_card_speaker: Habla
table_card_picture: Imagen
table_card_part: parte {number} de {parts}, desde la izquierda
table_card_undescribed: sin descripción.
table_card_frame: En el marco
table_card_handwriting: Con la letra n.º {number}.
table_card_signature: Con la firma n.º {number}.
table_remark: ¿Es confusa? Díselo a quien creó el caso
table_send: Enviar
table_sent: Enviado. Los demás no lo ven.
table_review: ¿Qué ocurrió?
table_open_questions: Abrir el cuestionario
table_sure_open_questions: ¿Habéis acordado una teoría?
table_answer_how: Acordad una respuesta para cada pregunta. Cualquiera puede cambiarla hasta que todos hayáis entregado.
table_answered: "Respondidas: {number} de {questions}"
table_unanswered: "Preguntas sin respuesta: n.º {numbers}"
table_hand_in: Entregar
table_sure_hand_in: ¿Son vuestras respuestas definitivas?
table_failed: "Fracaso: faltan descartes"
table_open_solution: Leer la solución
table_sure_open_solution: ¿Leerla de todos modos? No podríais volver a jugar este caso.
table_right: Vuestra respuesta, correcta
table_wrong: Vuestra respuesta
table_the_answer: La respuesta correcta
table_relevant: Relevante
table_irrelevant: Irrelevante
table_all_cards: Ver todas las cartas
table_other_cards: Las cartas que no revelasteis
table_ask_remarks: ¿Te confundió alguna carta? Tócala para ver por qué está ahí y dejar un comentario.
table_too_old: Este navegador es demasiado antiguo para el juego. Actualízalo o abre la dirección en otro dispositivo.
table_gone: Esta mesa se ha cerrado. Pide la nueva dirección o toca para reintentarlo.
table_which_seat: ¿De quién son las cartas que tomas?
table_sure_other_seat: ¿Dejar el asiento de {name}?
table_leave: Salir
table_sure_leave: ¿Salir de esta página? Podrás volver a tu partida.
table_missing: "Ausentes: {name}"
table_without: Seguir sin {name}
table_sure_without: ¿Seguir sin {name}? No podrá opinar sobre esto.
table_behind: Los demás han seguido mientras no estabas.
table_would_lose: Después de esto ya no podrás recuperar las cartas reservadas.
table_would_fail: Después de esto no quedarán bastantes cartas que descartar, y la partida estará perdida.
table_came_back: Tus cartas reservadas forman un nuevo mazo. Ya no puedes reservar más.
table_stayed_out: Tus cartas reservadas quedaron fuera, porque no descartaste bastantes para recuperarlas.
table_not_sent: Aún no se ha enviado. Se guarda y saldrá cuando vuelva la conexión.
table_you_reveal: Has revelado la carta {number}.
table_you_discard: Has descartado una carta.
table_you_hold: Has reservado una carta.
table_draft: BORRADOR (DRAFT)
table_play_alone: Jugar en solitario
table_play_printed: Hemos jugado con las cartas impresas
table_no_storage: Este navegador no guarda nada de la página: si la recargas, perderás la partida.
table_start_again: Empezar de nuevo
table_sure_start_again: ¿Empezar de nuevo? Se perderán esta partida y tus comentarios.
table_which_revealed: ¿Qué cartas habéis revelado?
table_same_deck: Comprobad que vuestras preguntas impresas dicen «{name}». Otra edición puede tener otros números.
table_how_many: ¿Cuántos habéis jugado?
table_keep: Guardar
table_kept: Guardado con tu partida. No se envía nada si no lo envías tú.
table_send_back: Cuenta cómo te fue a quien creó el caso
table_send_back_how: Este texto contiene tus jugadas, lo que tardaste, tus respuestas y tus comentarios. Cópialo en un mensaje para quien creó el caso, o envíale el archivo.
table_copy: Copiar el texto
table_copied: Copiado.
table_copy_yourself: El texto está seleccionado. Cópialo como cualquier otro.
table_save: Guardarlo como archivo
table_designer: Vista de autor
table_invite: Para jugar, escanead esto o abrid la dirección.
table_deal: Empezar con los presentes
table_sure_deal: ¿Repartir ya? Se quitarán los asientos libres.
table_free_it: Liberar
table_sure_free: ¿Dar el asiento de {name}, con sus cartas, a quien entre después?
table_spoil: Mostrar todas las cartas y jugadas. Esto desvela el caso.
table_moves: Jugadas
table_remarks: Comentarios
table_recorded: La partida está registrada en {file}.
table_not_saved: "No se ha guardado: {reason}"
