# yaml-language-server: $schema=../../schemas/translation.schema.json
# Write each "translation" in quotes, or under a | like its "source". Leave "source" as it is.
# Keep the **starred words** starred, and copy what stands in [[double brackets]].
# A picture needs a translation (the path of another picture) only if it holds words.
# When an original changes, its entry gains a "was". Revise the translation, and then delete the "was".
format: 1
language: es
words:
  title:
    source: "The Ghost Writer of Wendle"
    translation: "El escriba fantasma de Wendle"
  cover:
    source: "pictures/cover.svg"
    translation: ""
  blurb:
    source: |
      The finest scribe in England is dead and buried. So who is finishing his book, in a locked room, by night?
    translation: "El mejor escriba de Inglaterra está muerto y enterrado. Entonces, ¿quién termina su libro de noche, en una sala cerrada?"
  intro:
    source: |
      It is the last week of July, 1326. Brother Anselm, the finest scribe in England, was buried at Midsummer, leaving his Book of Beasts five leaves (that is, pages) short of its three hundred. The Abbot of Wendle locked the writing room, with the book and all the abbey’s parchment on its table.

      Since then, four new leaves have appeared there, and nobody can tell the writing from the rest. The monks hear a low chanting. A figure with no face has been seen by moonlight.

      Last night the Abbot set a trap, and it caught nothing. He does not believe in ghosts, but he is running out of other ideas, so he has sent for you. Explain the haunting, every part of it.
    translation: |
      Corre la última semana de julio de 1326. Al hermano Anselmo, el mejor escriba de Inglaterra, lo enterraron por San Juan, cuando a su Libro de las Bestias solo le faltaban cinco de sus trescientas hojas. El abad de Wendle cerró con llave el scriptorium, la sala de los escribas, con el libro y todo el pergamino de la abadía sobre la mesa.

      Desde entonces han aparecido allí cuatro hojas nuevas, y nadie distingue su letra de la del resto. Los monjes oyen un cántico grave. A la luz de la luna se ha visto una figura sin rostro.

      Anoche el abad tendió una trampa, y no cayó nadie. Él no cree en fantasmas, pero se le están acabando las ideas, así que os ha mandado llamar. Explicad el misterio, de principio a fin.
  times.dusk:
    source: "9 pm"
    translation: "21:00"
  times.midnight:
    source: "12 am"
    translation: "0:00"
  times.cockcrow:
    source: "4 am"
    translation: "4:00"
  times.sunrise:
    source: "4.30 am"
    translation: "4:30"
  cast.osric.name:
    source: "Osric"
    translation: "Osric"
  cast.agnes.name:
    source: "Agnes"
    translation: "Inés"
  cast.wat.name:
    source: "Wat"
    translation: "Wat"
  cast.joan.name:
    source: "Joan"
    translation: "Juana"
  cast.anselm.name:
    source: "Anselm"
    translation: "Anselmo"
  cast.abbot.name:
    source: "The Abbot"
    translation: "El abad"
  cast.porter.name:
    source: "The gatekeeper"
    translation: "El portero"
  cast.giles.name:
    source: "Old Brother Giles"
    translation: "El anciano fray Gil"
  cast.miller.name:
    source: "The miller"
    translation: "El molinero"
  cast.nurse.name:
    source: "An old nurse"
    translation: "Una vieja nodriza"
  cast.earl.name:
    source: "The Earl"
    translation: "El conde"
  cast.treasurer.name:
    source: "The treasurer"
    translation: "El tesorero"
  cast.ringer.name:
    source: "The bell-ringer"
    translation: "El campanero"
  cast.agnes.portrait:
    source: "pictures/agnes.svg"
    translation: ""
  cast.wat.portrait:
    source: "pictures/wat.svg"
    translation: ""
  cast.joan.portrait:
    source: "pictures/joan.svg"
    translation: ""
  cast.abbot.portrait:
    source: "pictures/abbot.svg"
    translation: ""
  cast.porter.portrait:
    source: "pictures/porter.svg"
    translation: ""
  cast.giles.portrait:
    source: "pictures/giles.svg"
    translation: ""
  cast.miller.portrait:
    source: "pictures/miller.svg"
    translation: ""
  cast.nurse.portrait:
    source: "pictures/nurse.svg"
    translation: ""
  places.scriptorium.name:
    source: "the writing room"
    translation: "el scriptorium"
  places.window.name:
    source: "outside the window"
    translation: "al pie de la ventana"
  places.barn.name:
    source: "the barn"
    translation: "el granero"
  places.bakehouse.name:
    source: "the bakehouse"
    translation: "la tahona"
  timeline.1.text:
    source: "The Abbot leaves a notched leaf on the table, sifts ash over the floor, and locks the door."
    translation: "El abad deja en la mesa una hoja con muescas, cubre el suelo de ceniza y cierra con llave."
  timeline.2.text:
    source: "Osric, dressed for the hives, lifts the leaf out on the bread shovel."
    translation: "Osric, vestido de colmenero, saca la hoja con la pala del horno."
  timeline.3.text:
    source: "Joan writes and paints it by candlelight."
    translation: "Juana la escribe y la pinta a la luz de una vela."
  timeline.4.text:
    source: "Osric slides it back, and is stung."
    translation: "Osric la devuelve a su sitio, y le pica una abeja."
  timeline.5.text:
    source: "Agnes puts in the first loaves with a sticky shovel."
    translation: "Inés mete las primeras hogazas con una pala pegajosa."
  cards.start.title:
    source: "Wendle Abbey, 1326"
    translation: "Wendle, 1326"
  cards.start.text:
    source: |
      Anselm is dead, yet his book grows in a locked room. Something chants. A faceless ghost walks. Last night came leaf 299 of 300.

      Four who were close to Anselm have no alibi:

      Brother Osric, his pupil
      Agnes, his sister
      Wat, his godson
      Joan, his neighbour
    translation: |
      Anselmo ha muerto, pero su libro crece en una sala cerrada. Algo canta. Ronda un fantasma sin rostro. Anoche llegó la hoja 299 de 300.

      Cuatro allegados de Anselmo no tienen coartada:

      Fray Osric, su alumno
      Inés, su hermana
      Wat, su ahijado
      Juana, su vecina
  cards.abbot.text:
    source: |
      “At dusk I cut a fresh **leaf**, secretly snipped three notches in it, and left it blank on the table. At sunrise I unlocked the door, and there was a hedgehog! And oh, that **chanting** in the wall. It began at Midsummer, and it is loudest on hot days.”
    translation: |
      «Al anochecer corté una **hoja** nueva, le hice tres muescas en secreto y la dejé en blanco sobre la mesa. Al salir el sol abrí la puerta, ¡y había un erizo! Y luego está ese **cántico** de la pared. Empezó por San Juan, y suena más los días de calor».
  cards.abbot.because:
    source: |
      The notches show that the leaf was not swapped. The chanting began on the day that Wat lost his swarm.
    translation: |
      Las muescas demuestran que nadie cambió la hoja. El cántico empezó el día en que Wat perdió su enjambre.
  cards.stores.title:
    source: "The storekeeper’s book"
    translation: "El libro del despensero"
  cards.stores.text:
    source: |
      | **Sacks** | Sent to |
      |---|---|
      | Barley | Mill |
      | Dried peas | Barn |
      | Salt | Boathouse |

      **Candles** for Anselm: he used to beg for more, but asked for none in his last three years.
    translation: |
      | **Sacos** | Destino |
      |---|---|
      | Cebada | Molino |
      | Guisantes secos | Granero |
      | Sal | Caseta de barcas |

      **Velas** para Anselmo: antes siempre quería más, pero en sus tres últimos años no pidió ninguna.
  cards.stores.because:
    source: "Peas go only to the barn. And for three years, a candle was of no use to Anselm."
    translation: |
      Los guisantes solo van al granero. Y durante tres años, a Anselmo no le sirvió de nada una vela.
  cards.mask.title:
    source: "Left by the players"
    translation: "Cosas de los cómicos"
  cards.mask.text:
    source: |
      Travelling **actors** gave *The Dance of Ghosts* here in May. Wat borrowed one of their **costumes**, and never gave it back.
    translation: |
      Unos **actores** ambulantes representaron aquí en mayo *La danza de los fantasmas*. Wat les pidió un **disfraz** y nunca lo devolvió.
  cards.mask.alt:
    source: "A smooth white mask with two narrow eye slits hangs on a curtain, between a drum and a horn."
    translation: |
      Una máscara blanca y lisa, con dos rendijas para los ojos, cuelga de un telón entre un tambor y un cuerno.
  cards.mask.because:
    source: "Wat borrowed a devil’s tail, to tie up his beans."
    translation: "Wat se llevó un rabo de diablo, para atar sus judías."
  cards.mask.image:
    source: "pictures/mask.svg"
    translation: ""
  cards.people.title:
    source: "The four at **work**"
    translation: "Los cuatro, en plena **faena**"
  cards.people.alt:
    source: |
      Four people face you. Osric wears a brown habit and sandals, with a bell in his right hand. Agnes wears red and pointed shoes, with a knife in her right hand. Wat wears green and boots, with a sickle in his right hand. Joan wears blue and pointed shoes, with a paddle in her left hand.
    translation: |
      Cuatro personas, de frente. Osric lleva hábito pardo y sandalias, y una campanilla en la mano derecha. Inés va de rojo, con zapatos de punta y un cuchillo en la derecha. Wat va de verde, con botas y una hoz en la derecha. Juana va de azul, con zapatos de punta y un palo en la izquierda.
  cards.people.because:
    source: "Only Joan is left-handed, and only Osric wears sandals."
    translation: "Solo Juana es zurda, y solo Osric lleva sandalias."
  cards.people.image:
    source: "pictures/people.svg"
    translation: "pictures/people.es.svg"
  cards.sill.title:
    source: "Outside the window"
    translation: "Al pie de la ventana"
  cards.sill.text:
    source: |
      The only **window** of the writing room (card [[room]]) is too small even for a child. In yesterday’s heat, something sweet and golden began to ooze from a crack above it. A fresh scrape runs through the puddle on the sill, straight inwards.

      In the earth below are the **prints** of one pair of sandals.
    translation: |
      Por la única **ventana** del scriptorium (carta [[room]]) no cabe ni un niño. Con el calor de ayer, de una grieta que hay encima empezó a rezumar algo dulce y dorado. Un surco reciente cruza el charco del alféizar, derecho hacia dentro.

      Abajo, en la tierra, hay **huellas** de un solo par de sandalias.
  cards.sill.because:
    source: "There is honey in the wall. Somebody in sandals stood here and slid something over the sill."
    translation: "Hay miel en la pared. Alguien con sandalias estuvo aquí y deslizó algo por el alféizar."
  cards.nurse.text:
    source: |
      “Anselm? I brought him up, and he blotted everything he touched. It was his **sister** who had the gift. She did his **lessons**, and he got the praise. ‘One day they will all know,’ she used to say, and stamp her little foot.”
    translation: |
      «¿Anselmo? Lo crie yo, y todo lo llenaba de borrones. La que tenía el don era su **hermana**. Ella le hacía las **lecciones**, y él se llevaba los elogios. “Algún día lo sabrán todos”, decía ella, dando una patadita».
  cards.nurse.because:
    source: "That was sixty years ago. Anselm practised, and Agnes found that she liked bread better."
    translation: "De eso hace sesenta años. Anselmo practicó, e Inés descubrió que le gustaba más el pan."
  cards.boat.title:
    source: "At the boathouse"
    translation: "En la caseta de barcas"
  cards.boat.text:
    source: |
      The **lantern** smells of fresh smoke. The fishing rod and the eel **net** have gone from their hooks.
    translation: |
      El **farol** huele a humo reciente. Faltan de sus ganchos la caña de pescar y la **red** de anguilas.
  cards.boat.framed:
    source: "Where is the other oar?"
    translation: "¿Y el otro remo?"
  cards.boat.alt:
    source: |
      A rowing boat is tied to a post among bulrushes. A lantern stands on its seat, and one oar hangs over the side.
    translation: |
      Una barca amarrada a un poste, entre juncos. Lleva un farol en el asiento, y un remo cuelga por la borda.
  cards.boat.because:
    source: "The miller goes out after eels in the evening, and drops things in the river."
    translation: "El molinero sale a por anguilas al atardecer, y se le caen las cosas al río."
  cards.boat.image:
    source: "pictures/boat.svg"
    translation: ""
  cards.contract.title:
    source: "The Earl’s order"
    translation: "El encargo del conde"
  cards.contract.text:
    source: |
      *The first of August, 1320*

      I have paid the abbey twenty **pounds** for a Book of Beasts, to be made at fifty leaves a year.

      If it is not finished six years from today, the abbey shall pay back every penny.

      Ralph, **Earl** of Stow
    translation: |
      *Primero de agosto de 1320*

      He pagado a la abadía veinte **libras** por un Libro de las Bestias, que se hará a razón de cincuenta hojas al año.

      Si no está acabado de hoy en seis años, la abadía devolverá hasta el último penique.

      Raúl, **conde** de Stow
  cards.contract.because:
    source: |
      The book took six years at a steady pace. Unless it is finished this week, the abbey owes twenty pounds.
    translation: |
      El libro ha llevado seis años, a ritmo constante. Si no se acaba esta semana, la abadía deberá veinte libras.
  cards.joan.title:
    source: "Joan, the dyer"
    translation: "Juana, la tintorera"
  cards.joan.text:
    source: |
      “I miss him. For ten years I took my **wool** to his hut in the **afternoons**, and he would tell me about beasts, by his fire, as snug as a flea in a fleece. Me, write? Who would teach a dyer her letters? And never mind my fingers. They are always black.”
    translation: |
      «Lo echo de menos. Diez años pasé yendo por las **tardes** con mi **lana** a su cabaña, y él me hablaba de bestias junto al fuego, más a gusto que pulga en vellón. ¿Escribir, yo? ¿Quién iba a enseñar a una tintorera? Y no me miréis los dedos: siempre los tengo negros».
  cards.joan.because:
    source: "Joan’s odd saying turns up on the new leaf. On a dyer’s fingers, nobody notices ink."
    translation: |
      El curioso dicho de Juana aparece en la hoja nueva. En los dedos de una tintorera, nadie se fija en la tinta.
  cards.room.title:
    source: "The writing room"
    translation: "El scriptorium"
  cards.room.text:
    source: |
      The Abbot sifted **ash** over the floor as he left. The table is seven feet from door and window alike. The drops are sticky.
    translation: |
      Al salir, el abad cubrió el suelo de **ceniza**. La mesa está a siete pies de la puerta y de la ventana. Las gotas son pegajosas.
  cards.room.framed:
    source: "As found at sunrise"
    translation: "Así estaba al amanecer"
  cards.room.alt:
    source: |
      The room from above, with a door on the right, a tiny window on the left and a table in the middle. The floor is an even, unmarked grey, except for a row of golden drops between the table and the window.
    translation: |
      La sala, vista desde arriba: una puerta a la derecha, un ventanuco a la izquierda y una mesa en el centro. El suelo es de un gris liso y sin marcas, salvo una hilera de gotas doradas entre la mesa y el ventanuco.
  cards.room.because:
    source: "Nobody set foot in the room. Something dripped honey as it passed between the window and the table."
    translation: "Nadie pisó la sala. Algo fue goteando miel entre la ventana y la mesa."
  cards.room.image:
    source: "pictures/room.svg"
    translation: "pictures/room.es.svg"
  cards.shading.title:
    source: "Four leaves of the book"
    translation: "Cuatro hojas del libro"
  cards.shading.text:
    source: |
      Each beast has the **number** of its leaf. The whole abbey watched Anselm draw the lion.
    translation: |
      Cada bestia lleva el **número** de su hoja. Toda la abadía vio a Anselmo dibujar el león.
  cards.shading.framed:
    source: "Look closely"
    translation: "Fijaos bien"
  cards.shading.alt:
    source: |
      Four beasts, shaded with strokes. 1: a lion, with strokes like / / /. 150: a fish, with / / /. 151: a hare, with \\ \\ \\. 299: a hedgehog, with \\ \\ \\.
    translation: |
      Cuatro bestias sombreadas con trazos. 1: un león, con trazos así: / / /. 150: un pez, con / / /. 151: una liebre, con \\ \\ \\. 299: un erizo, con \\ \\ \\.
  cards.shading.because:
    source: "The shading changes direction halfway through the book, long before Anselm died."
    translation: "El sombreado cambia de dirección a mitad del libro, mucho antes de morir Anselmo."
  cards.shading.image:
    source: "pictures/shading.svg"
    translation: ""
  cards.post.title:
    source: "On the church door"
    translation: "En la puerta de la iglesia"
  cards.post.text:
    source: |
      The post of **chief scribe**, with a room by the fire, will go to whoever comes closest to Anselm’s skill.

      *Scribbled below:* It ought to be me! **Osric**
    translation: |
      El puesto de **escriba mayor**, con cuarto junto al fuego, será para quien más se acerque al arte de Anselmo.

      *Garabateado debajo:* ¡Me toca a mí! **Osric**
  cards.post.because:
    source: "Osric would love a room by the fire, but his writing looks like the tracks of a hen."
    translation: "A Osric le encantaría un cuarto junto al fuego, pero su letra parece pisadas de gallina."
  cards.porter.text:
    source: |
      “Last night it came to that window twice, just after the midnight bell and again at cockcrow. All in white, with a **face** like the bottom of a basket! It bore a **pole** far taller than itself, with a flat, round end. The second time it hopped away, clutching its ankle.”
    translation: |
      «Anoche vino dos veces a esa ventana: nada más dar las doce y al cantar el gallo. ¡Todo de blanco, con la **cara** como el fondo de un cesto! Llevaba un **palo** mucho más alto que él, con el extremo plano y redondo. La segunda vez se fue a la pata coja, agarrándose el tobillo».
  cards.porter.because:
    source: |
      One visit fetched the leaf, and one brought it back. The gatekeeper saw the hood, the shovel and the sting.
    translation: |
      En una visita se llevó la hoja, y en la otra la devolvió. El portero vio la capucha, la pala y el picotazo.
  cards.cell.title:
    source: "Anselm’s hut"
    translation: "La cabaña de Anselmo"
  cards.cell.text:
    source: |
      In his last years he worked here, and let no monk watch.

      A **cord**, worn smooth by his hand, runs from the bed to the door and on down the path. Each of his **jars** has a different number of knots tied round its neck.
    translation: |
      En sus últimos años trabajaba aquí, y no dejaba mirar a ningún monje.

      Una **cuerda**, gastada por el roce de su mano, va de la cama a la puerta y sigue sendero abajo. Cada uno de sus **tarros** lleva atado un cordel con distinto número de nudos.
  cards.cell.because:
    source: "Anselm found his way, and told his jars apart, by touch."
    translation: "Anselmo se orientaba, y distinguía sus tarros, por el tacto."
  cards.map.title:
    source: "The abbey grounds"
    translation: "El recinto de la abadía"
  cards.map.text:
    source: |
      | 1 | Writing room |
      | 2 | Mill |
      | 3 | Barn |
      | 4 | Boathouse |
    translation: |
      | 1 | Scriptorium |
      | 2 | Molino |
      | 3 | Granero |
      | 4 | Caseta de barcas |
  cards.map.framed:
    source: "Four buildings"
    translation: "Cuatro edificios"
  cards.map.alt:
    source: |
      Four numbered buildings. Number 1, beside the church tower, has a tiny square window. Number 2 has two pointed windows. Number 3 has one round window. Number 4 has a window shaped like a triangle.
    translation: |
      Cuatro edificios numerados. El 1, junto al campanario, tiene un ventanuco cuadrado. El 2 tiene dos ventanas en punta. El 3 tiene una ventana redonda. El 4 tiene una ventana triangular.
  cards.map.because:
    source: "Only the barn has a round window."
    translation: "Solo el granero tiene una ventana redonda."
  cards.map.image:
    source: "pictures/map.svg"
    translation: ""
  cards.locksmith.title:
    source: "The smith’s bill for June"
    translation: "Cuenta del herrero: junio"
  cards.locksmith.text:
    source: |
      | Ladder mended | 1d |
      | Flour **sieve** rimmed | 2d |
      | Small **key** copied | 4d |
      | In all | 7d |

      Ordered by Agnes, who asks me not to trouble the Abbot about it.
    translation: |
      | Arreglar escalera | 1 p. |
      | Aro para un **cedazo** | 2 p. |
      | Copiar una **llave** | 4 p. |
      | En total | 7 p. |

      Encargo de Inés, que me pide que no moleste al abad con el asunto.
  cards.locksmith.because:
    source: "The key is for Agnes’s own flour bin, as she tells you. She was ashamed of losing it."
    translation: |
      La llave es la del arcón de la harina, como cuenta la propia Inés. Le daba vergüenza haberla perdido.
  cards.wat.title:
    source: "Wat, the gardener"
    translation: "Wat, el hortelano"
  cards.wat.text:
    source: |
      “Nothing goes right. At **Midsummer** my best swarm flew off, and I never found where it settled. And this morning the **clothes** that I wear for the hives were on the wrong peg, and wet with dew. I have not had them on for a week.”
    translation: |
      «Todo me sale mal. Por **San Juan** se me escapó el mejor enjambre, y nunca supe dónde se posó. Y esta mañana, la **ropa** que me pongo para las colmenas estaba en otro gancho, y mojada de rocío. Hace una semana que no la uso».
  cards.wat.because:
    source: "Wat’s bees found a new home at Midsummer, and somebody wore his beekeeping clothes last night."
    translation: "Las abejas de Wat se mudaron por San Juan, y anoche alguien se puso su traje de colmenero."
  cards.leaf.title:
    source: "Last night’s leaf"
    translation: "La hoja de anoche"
  cards.leaf.text:
    source: |
      Its edge is notched. Beside the hedgehog, a metal bird lies upside down. The back is **sticky**, and bits of dried pea are clinging to it.
    translation: "Tiene muescas en el borde. Junto al erizo hay un ave de metal patas arriba. El dorso está **pegajoso**, y lleva adheridos trocitos de guisante seco."
  cards.leaf.alt:
    source: |
      A leaf with three notches in its edge. It shows a hedgehog, and the words “The hedgehog sleeps all winter, as snug as a flea in a fleece.” In the margin, a golden weathercock lies upside down among cabbages.
    translation: |
      Una hoja con tres muescas en el borde. Muestra un erizo y las palabras «El erizo duerme todo el invierno, más a gusto que pulga en vellón». En el margen, el gallo dorado de una veleta yace cabeza abajo entre unas coles.
  cards.leaf.because:
    source: |
      This is the Abbot’s own notched leaf. It has Joan’s saying, peas from the barn and a picture of midnight’s accident.
    translation: |
      Es la misma hoja que marcó el abad. Tiene el dicho de Juana, guisantes del granero y un dibujo del percance de medianoche.
  cards.leaf.image:
    source: "pictures/leaf.svg"
    translation: "pictures/leaf.es.svg"
  cards.badge.title:
    source: "On sale at the gate"
    translation: "A la venta en la entrada"
  cards.badge.text:
    source: "The innkeeper has promised Wat a gold piece if the ghost keeps the **pilgrims** coming till harvest."
    translation: "El posadero le ha prometido a Wat una moneda de oro si el fantasma sigue atrayendo **peregrinos** hasta la siega."
  cards.badge.framed:
    source: "A penny each"
    translation: "A penique la pieza"
  cards.badge.alt:
    source: |
      Three tin badges, each showing a quill pen with rays of light around it, lie on a red cloth beside a pile of coins.
    translation: |
      Tres insignias de estaño, cada una con una pluma rodeada de rayos de luz, sobre un paño rojo y junto a un montón de monedas.
  cards.badge.because:
    source: "Wat knows a chance when he sees one, but the ghost came first, and the badges and the promise afterwards."
    translation: "Wat no deja pasar una ocasión, pero primero vino el fantasma, y después las insignias y la promesa."
  cards.badge.image:
    source: "pictures/badge.svg"
    translation: ""
  cards.manual.title:
    source: "Advice to young scribes"
    translation: "Consejos al joven escriba"
  cards.manual.text:
    source: |
      Another may learn to copy your **letters** so well that nobody can tell them apart. But **shading** never lies.

      | A right hand shades | / / / / |
      | A left hand shades | \\ \\ \\ \\ |
    translation: |
      Otra persona puede llegar a imitar tu **letra** tan bien que nadie note la diferencia. Pero el **sombreado** nunca miente.

      | La mano derecha | / / / / |
      | La mano izquierda | \\ \\ \\ \\ |
  cards.manual.because:
    source: "The slant of the shading shows which hand held the pen."
    translation: "La inclinación del sombreado revela qué mano sostenía la pluma."
  cards.alms.title:
    source: "The treasurer’s warning"
    translation: "El aviso del tesorero"
  cards.alms.text:
    source: |
      Father Abbot,

      The **chest** is empty. If we owe one penny more, we must shut the almshouse. Where will its twelve old people go this **winter**? Young Osric asks me daily, for his grandmother is one of them.
    translation: |
      Padre abad:

      El **arca** está vacía. Si debemos un penique más, habrá que cerrar el asilo. ¿Adónde irán sus doce ancianos este **invierno**? El joven Osric me lo pregunta a diario, pues allí vive su abuela.
  cards.alms.because:
    source: "Paying back the Earl would close the almshouse. That is why Osric helped."
    translation: "Devolver el dinero al conde obligaría a cerrar el asilo. Por eso ayudaba Osric."
  cards.miller.text:
    source: |
      “Since the summer began, my **millstones** have turned day and night, and they say the hum carries a long way under ground. I could stop them, but I won’t. And if you find my best **sieve**, I should like it back.”
    translation: |
      «Desde que entró el verano, las **muelas** de mi molino giran día y noche, y dicen que el runrún llega muy lejos bajo tierra. Podría pararlas, pero no pienso. Y si encontráis mi mejor **cedazo**, me lo traéis».
  cards.miller.because:
    source: "The mill has hummed for a hundred summers, and the miller is sitting on his sieve."
    translation: |
      El molino lleva cien veranos con su runrún, y el molinero está sentado encima del cedazo.
  cards.tools.title:
    source: "Long things"
    translation: "Cosas largas"
  cards.tools.text:
    source: "Anyone could **borrow** these. From the left, they are a ladder, an oar, the baker’s shovel and a fishing rod."
    translation: |
      Cualquiera puede tomarlas **prestadas**. Desde la izquierda: escalera, remo, pala de la panadera y caña de pescar.
  cards.tools.alt:
    source: |
      A man stands beside four things. The first has rungs, and is far taller than he is. The second is his own height, with a narrow blade. The third is far taller, and ends in a wooden disc. The fourth is as tall, and thin, with a line and a hook.
    translation: |
      Un hombre junto a cuatro objetos. El primero tiene peldaños y es mucho más alto que él. El segundo es de su altura, con una hoja estrecha. El tercero es mucho más alto, y acaba en un disco de madera. El cuarto es igual de alto, fino, con hilo y anzuelo.
  cards.tools.because:
    source: "Only the bread shovel is taller than a man and has a flat, round end."
    translation: "Solo la pala de horno es más alta que un hombre y tiene el extremo plano y redondo."
  cards.tools.image:
    source: "pictures/tools.svg"
    translation: ""
  cards.giles.text:
    source: |
      “Anselm used to write in the cloister, for all to see. But in his last three years he grew very **proud**. He walked past the **Bishop** without a bow. He ate oatcakes in bed. He even had Osric read his letters aloud! That boy would do anything for him.”
    translation: |
      «Anselmo escribía en el claustro, a la vista de todos. Pero en sus tres últimos años se volvió muy **orgulloso**. Pasaba junto al **obispo** sin saludarlo. Comía tortas en la cama. ¡Hasta hacía que Osric le leyera las cartas! Ese muchacho haría cualquier cosa por él».
  cards.giles.because:
    source: "It was not pride. For three years Anselm could see neither the Bishop nor his letters."
    translation: "No era orgullo. Durante tres años, Anselmo no pudo ver ni al obispo ni sus cartas."
  cards.folder.title:
    source: "Under Anselm’s mattress"
    translation: "Bajo el jergón de Anselmo"
  cards.folder.text:
    source: |
      A flat leather **folder**, just the size for a few leaves of parchment. It is marked “Ready for later”, and there is nothing in it but crumbs.

      The cook says that Anselm was a great one for **surprises**, and never left a job half done.
    translation: |
      Una **carpeta** de cuero, del tamaño justo para unas hojas de pergamino. Pone «Listas para más adelante», y dentro solo hay migas.

      Dice el cocinero que a Anselmo le encantaban las **sorpresas**, y que nunca dejaba nada a medias.
  cards.folder.because:
    source: "The folder held the oatcakes that Anselm ate in bed. He had no finished leaves put by."
    translation: |
      En la carpeta guardaba las tortas que se comía en la cama. Anselmo no dejó ninguna hoja de reserva.
  cards.watch.title:
    source: "The bell-ringer’s notes"
    translation: "Notas del campanero"
  cards.watch.text:
    source: |
      *Last night*

      Rang midnight. At the last stroke our old **weathercock** fell off the tower into the cabbages.

      Soon after, a **light** in a round window. It burned until cockcrow.
    translation: |
      *Anoche*

      Toqué las doce. Con la última campanada, la vieja **veleta** se cayó de la torre a las coles.

      Poco después, **luz** en una ventana redonda. Duró hasta el canto del gallo.
  cards.watch.because:
    source: "Nobody could have drawn the fallen weathercock before midnight. The light was the writer’s candle."
    translation: "Nadie pudo dibujar la veleta caída antes de medianoche. La luz era la vela de quien escribía."
  cards.agnes.title:
    source: "Agnes, the baker"
    translation: "Inés, la panadera"
  cards.agnes.text:
    source: |
      “First I lose the key of my flour bin, and now this. I came in at sunrise and slid my **loaves** into the **oven**, the same as ever. The monks want to know why the first batch tasted of honey underneath. I never have honey in my bakehouse!”
    translation: |
      «Primero pierdo la llave del arcón de la harina, y ahora esto. Llegué al salir el sol y metí mis **hogazas** hasta el fondo del **horno**, como siempre. Y los monjes preguntan por qué la primera hornada sabía a miel por debajo. ¡Si en mi tahona nunca hay miel!».
  cards.agnes.because:
    source: "The honey was on the shovel that slid the loaves into the oven."
    translation: "La miel estaba en la pala con la que metió las hogazas en el horno."
  cards.calendar.title:
    source: "From the abbey calendar"
    translation: "Del calendario de la abadía"
  cards.calendar.text:
    source: "Each month has its picture, drawn from life. This one shows Wat in the abbey’s **garden**."
    translation: "Cada mes tiene su dibujo, tomado del natural. Este muestra a Wat en el **huerto** de la abadía."
  cards.calendar.framed:
    source: "The work of July"
    translation: "La labor de julio"
  cards.calendar.alt:
    source: |
      A sunny garden, with a tree, flowers, two straw hives and some bees. Somebody stands there in a long white robe, with a round of woven wicker set in the front of the hood.
    translation: |
      Un huerto soleado, con un árbol, flores, dos colmenas de paja y unas abejas. Hay alguien de pie, con larga túnica blanca y un redondel de mimbre trenzado en la parte delantera de la capucha.
  cards.calendar.because:
    source: "Wat keeps the bees. A beekeeper dresses in white, with a round of basketwork over the face."
    translation: "Wat cuida las abejas. Un colmenero viste de blanco, con un redondel de mimbre sobre la cara."
  cards.calendar.image:
    source: "pictures/calendar.svg"
    translation: ""
  cards.tablet.title:
    source: "A wax tablet, unsigned"
    translation: "Tablilla de cera, sin firma"
  cards.tablet.text:
    source: |
      *Dropped on the path:*

      ~~Five~~ ~~four~~ ~~three~~ ~~two~~ one more by the first of **August**, and the twelve old dears keep their beds.

      We **promised** him, both of us: one to fetch, and one to write.
    translation: |
      *Hallada en el sendero:*

      ~~Cinco~~ ~~cuatro~~ ~~tres~~ ~~dos~~ una más para el primero de **agosto**, y los doce abuelitos conservarán sus camas.

      Se lo **prometimos** los dos: uno trae, y otro escribe.
  cards.tablet.because:
    source: "Joan was counting down the leaves. She and Osric had promised Anselm to save the almshouse."
    translation: "Juana iba descontando hojas. Ella y Osric le habían prometido a Anselmo salvar el asilo."
  cards.tunnel.title:
    source: "A song of the village"
    translation: "Una copla del pueblo"
  cards.tunnel.text:
    source: |
      Under the abbey,
      under the stone,
      runs a dark **tunnel**
      where cold winds moan.
      Let down a **ladder**
      and look, if you dare.
      Nobody knows
      who is living down there.
    translation: |
      Debajo de la abadía,
      debajo del enlosado,
      hay un **túnel** muy oscuro
      donde gime un viento helado.
      Echa una **escalera** y baja,
      si no te tiembla la voz,
      que allí abajo vive alguien
      y quién es, lo sabe Dios.
  cards.tunnel.because:
    source: "Every abbey has a song about a tunnel. Wendle has only a drain."
    translation: "Toda abadía tiene su copla sobre un túnel. En Wendle solo hay un desagüe."
  cards.sickroom.title:
    source: "The sickroom list"
    translation: "La lista de la enfermería"
  cards.sickroom.text:
    source: |
      Came for **ointment** this morning:

      | Who | **Trouble** |
      |---|---|
      | Agnes | Burnt thumb |
      | Joan | Stiff neck |
      | Osric | Swollen ankle |
      | Wat | Sore knee |
    translation: |
      Han venido hoy a por **ungüento**:

      | Quién | **Dolencia** |
      |---|---|
      | Inés | Pulgar quemado |
      | Juana | Tortícolis |
      | Osric | Tobillo hinchado |
      | Wat | Dolor de rodilla |
  cards.sickroom.because:
    source: "The ghost hopped off clutching its ankle, and this morning Osric’s is swollen."
    translation: "El fantasma se fue agarrándose el tobillo, y esta mañana Osric lo tiene hinchado."
  deductions.swarm.text:
    source: "A swarm of bees has settled in the wall of the writing room."
    translation: "Un enjambre se ha instalado en la pared del scriptorium."
  deductions.same-leaf.text:
    source: "The hedgehog is on the very leaf that the Abbot left blank at dusk."
    translation: "El erizo está en la misma hoja que el abad dejó en blanco al anochecer."
  deductions.reached-in.text:
    source: "Nobody went into the room. Somebody reached the table from outside, with something long."
    translation: "Nadie entró en la sala. Alguien alcanzó la mesa desde fuera, con algo largo."
  deductions.honeyed.text:
    source: "Whatever reached through the window was used next to put bread in the oven."
    translation: "Lo que entró por la ventana sirvió después para meter el pan en el horno."
  deductions.blind.text:
    source: "For his last three years, Anselm could not see."
    translation: "En sus tres últimos años, Anselmo no veía."
  deductions.two-hands.text:
    source: "Anselm, who was right-handed, made leaves 1 to 150. A left-handed scribe has made all the rest."
    translation: "Anselmo, que era diestro, hizo las hojas 1 a 150. Una persona zurda ha hecho todas las demás."
  deductions.saying.text:
    source: "The words on the new leaf are Joan’s own."
    translation: "Las palabras de la hoja nueva son de Juana."
  deductions.deadline.text:
    source: "Somebody is hurrying to finish the book, to spare the abbey a debt that it cannot afford."
    translation: "Alguien corre a terminar el libro, para librar a la abadía de una deuda que no puede pagar."
  questions.chant.text:
    source: "Who could best put a stop to the chanting?"
    translation: "¿Quién es la persona más indicada para acabar con el cántico?"
  questions.chant.options.miller:
    source: "The miller"
    translation: "El molinero"
  questions.chant.options.agnes:
    source: "Agnes"
    translation: "Inés"
  questions.chant.options.wat:
    source: "Wat"
    translation: "Wat"
  questions.chant.options.joan:
    source: "Joan"
    translation: "Juana"
  questions.face.text:
    source: "What hid the ghost’s face?"
    translation: "¿Qué ocultaba la cara del fantasma?"
  questions.face.options.hood:
    source: "A hood"
    translation: "Una capucha"
  questions.face.options.sieve:
    source: "A flour sieve"
    translation: "Un cedazo"
  questions.face.options.net:
    source: "An eel net"
    translation: "Una red de anguilas"
  questions.face.options.mask:
    source: "An actor’s mask"
    translation: "Una máscara de actor"
  questions.carried.text:
    source: "What was the ghost carrying?"
    translation: "¿Qué llevaba el fantasma?"
  questions.carried.options.ladder:
    source: "A ladder"
    translation: "Una escalera"
  questions.carried.options.oar:
    source: "An oar"
    translation: "Un remo"
  questions.carried.options.rod:
    source: "A fishing rod"
    translation: "Una caña de pescar"
  questions.carried.options.shovel:
    source: "A shovel"
    translation: "Una pala"
  questions.ghost.text:
    source: "Who was seen as the ghost?"
    translation: "¿Quién era la figura sin rostro?"
  questions.ghost.options.osric:
    source: "Osric"
    translation: "Osric"
  questions.ghost.options.agnes:
    source: "Agnes"
    translation: "Inés"
  questions.ghost.options.wat:
    source: "Wat"
    translation: "Wat"
  questions.ghost.options.joan:
    source: "Joan"
    translation: "Juana"
  questions.how.text:
    source: "How was the Abbot’s trap beaten?"
    translation: "¿Cómo lograron burlar la trampa del abad?"
  questions.how.options.key:
    source: "With a second key"
    translation: "Con una segunda llave"
  questions.how.options.window:
    source: "By way of the window"
    translation: "Por la ventana"
  questions.how.options.tunnel:
    source: "By way of a tunnel"
    translation: "Por un túnel"
  questions.how.options.swap:
    source: "By a swap as the door opened"
    translation: "Con un cambiazo al abrirse la puerta"
  questions.when.text:
    source: "When was the newest leaf finished?"
    translation: "¿Cuándo se terminó la hoja más reciente?"
  questions.when.options.before:
    source: "Before Anselm’s funeral"
    translation: "Antes del entierro de Anselmo"
  questions.when.options.yesterday:
    source: "Yesterday, in daylight"
    translation: "Ayer, de día"
  questions.when.options.evening:
    source: "Last night, before midnight"
    translation: "Anoche, antes de las doce"
  questions.when.options.late:
    source: "Last night, after midnight"
    translation: "Anoche, después de las doce"
  questions.where.text:
    source: "Where was the newest leaf written?"
    translation: "¿Dónde se escribió la hoja más reciente?"
  questions.where.options.room:
    source: "In the writing room"
    translation: "En el scriptorium"
  questions.where.options.barn:
    source: "In the barn"
    translation: "En el granero"
  questions.where.options.hut:
    source: "In Anselm’s hut"
    translation: "En la cabaña de Anselmo"
  questions.where.options.boathouse:
    source: "In the boathouse"
    translation: "En la caseta de barcas"
  questions.writer.text:
    source: "Who wrote the newest leaf?"
    translation: "¿Quién escribió la hoja más reciente?"
  questions.writer.options.anselm:
    source: "Anselm"
    translation: "Anselmo"
  questions.writer.options.osric:
    source: "Osric"
    translation: "Osric"
  questions.writer.options.agnes:
    source: "Agnes"
    translation: "Inés"
  questions.writer.options.joan:
    source: "Joan"
    translation: "Juana"
  questions.share.text:
    source: "How many of the 299 leaves did Anselm write himself?"
    translation: "¿Cuántas de las 299 hojas escribió el propio Anselmo?"
  questions.share.options.nothing:
    source: "Not one"
    translation: "Ni una"
  questions.share.options.few:
    source: "About 50"
    translation: "Unas 50"
  questions.share.options.half:
    source: "About 150"
    translation: "Unas 150"
  questions.share.options.all:
    source: "All 299"
    translation: "Las 299"
  questions.motive.text:
    source: "Why have the new leaves been appearing?"
    translation: "¿Para qué han ido apareciendo las hojas nuevas?"
  questions.motive.options.debt:
    source: "To head off a debt"
    translation: "Para evitar una deuda"
  questions.motive.options.credit:
    source: "To show who the true scribe was"
    translation: "Para mostrar quién escribía de verdad"
  questions.motive.options.reward:
    source: "To earn a promised reward"
    translation: "Para cobrar una recompensa prometida"
  questions.motive.options.post:
    source: "To win the post of chief scribe"
    translation: "Para ganar el puesto de escriba mayor"
  solution.story:
    source: |
      The new leaves are no forgery. They match the ones before them because **the same person wrote them.**

      Three years ago, halfway through the book, Anselm lost his sight. If the Earl’s money had to be paid back, the almshouse would close, so he told only two people. One was Osric, who became his eyes. Osric’s writing was hopeless, but he loved his master, and his own grandmother lives in the almshouse. The other was Joan, whom he had been teaching for years, though the abbey lets none but monks touch its books. Every afternoon, behind the door of his hut, he told her about beasts and she did the rest. When he was dying, they both promised to finish.

      Then the Abbot locked up all the parchment. So, after midnight, Osric would borrow Agnes’s bread shovel, reach through the window and lift a leaf off the table like a loaf. Joan filled it by candlelight in the barn, and at cockcrow he slid it back. Last night she could not resist adding the weathercock, which had just landed outside.

      They never meant to make a ghost. But Wat’s lost swarm had settled over that very window, humming like a choir, and Osric dared not go near without the beekeeper’s white robe and wicker hood. It was too short for him, and last night a bee found his ankle.

      As for the rest, Agnes’s secret key opens only her flour bin, and Anselm’s folder never held anything but oatcakes.

      The Abbot hears you out, and is silent for a long time. Then he unlocks the writing room and pulls out the chair. Leaf 300, the bee, is made by daylight, and the Earl has his book on time. Its last line reads: “Anselm began me. Joan finished me. Osric was stung.”
    translation: |
      Las hojas nuevas no son ninguna falsificación. Son iguales que las anteriores porque **las escribió la misma persona.**

      Hace tres años, con el libro a medias, Anselmo perdió la vista. Si había que devolverle el dinero al conde, el asilo cerraría, así que solo se lo contó a dos personas. Una era Osric, que pasó a ser sus ojos. Tenía una letra espantosa, pero quería a su maestro, y su propia abuela vive en el asilo. La otra era Juana, a quien llevaba años enseñando, aunque la abadía solo deja tocar sus libros a los monjes. Cada tarde, tras la puerta de la cabaña, él le hablaba de bestias y ella hacía lo demás. Cuando él se moría, los dos le prometieron terminar.

      Entonces el abad guardó bajo llave todo el pergamino. Por eso, pasada la medianoche, Osric tomaba prestada la pala de Inés, la metía por la ventana y sacaba una hoja de la mesa como quien saca una hogaza. Juana la llenaba en el granero, a la luz de una vela, y al cantar el gallo él la devolvía a su sitio. Anoche ella no pudo resistirse a añadir la veleta, que acababa de aterrizar allí fuera.

      Nunca quisieron inventar un fantasma. Pero el enjambre de Wat se había instalado justo sobre aquella ventana, zumbando como un coro, y Osric no se atrevía a acercarse sin la túnica blanca y la capucha de mimbre del colmenero. La túnica le quedaba corta, y anoche una abeja dio con su tobillo.

      Por lo demás, la llave secreta de Inés solo abre su arcón de la harina, y en la carpeta de Anselmo nunca hubo más que tortas de avena.

      El abad os escucha hasta el final y se queda callado un buen rato. Luego abre el scriptorium y le acerca una silla a Juana. La hoja 300, la de la abeja, se hace a plena luz del día, y el conde recibe su libro a tiempo. La última línea dice: «Anselmo me empezó. Juana me acabó. A Osric le picaron».
  solution.answers.chant.because:
    source: "The chanting is bees. It began when Wat’s swarm vanished, and honey is oozing out of the wall."
    translation: "El cántico son abejas. Empezó cuando desapareció el enjambre de Wat, y de la pared rezuma miel."
  solution.answers.face.because:
    source: |
      A white robe and a face like a basket are what a beekeeper wears. Wat’s were borrowed in the night, by somebody who had to stand under a bees’ nest.
    translation: |
      Túnica blanca y cara de cesto: así viste un colmenero. La ropa de Wat la tomó prestada esa noche alguien que tenía que ponerse debajo de un nido de abejas.
  solution.answers.carried.because:
    source: |
      Only the bread shovel has that length and shape. It took honey from the window back to the bakehouse.
    translation: "Solo la pala de horno tiene ese largo y esa forma. Volvió a la tahona con miel de la ventana."
  solution.answers.ghost.because:
    source: "The ghost wore sandals and hurt its ankle. Both point to Osric alone."
    translation: "El fantasma llevaba sandalias y se hizo daño en el tobillo. Ambas cosas señalan solo a Osric."
  solution.answers.how.because:
    source: |
      The ash was untrodden, and the leaf was the Abbot’s own. The scrape and the drops of honey show the way that it went out and came back.
    translation: |
      Nadie pisó la ceniza, y la hoja era la del abad. El surco y las gotas de miel muestran por dónde salió y volvió a entrar.
  solution.answers.when.because:
    source: |
      The leaf shows the weathercock, which fell at midnight. The leaf was out of the room between the ghost’s two visits, from just after midnight until cockcrow.
    translation: |
      En la hoja sale la veleta, que se cayó a medianoche. La hoja estuvo fuera de la sala entre las dos visitas del fantasma, desde poco después de las doce hasta el canto del gallo.
  solution.answers.where.because:
    source: |
      The sticky leaf picked up dried peas, and a light burned until cockcrow in the barn’s round window.
    translation: |
      A la hoja se le pegaron guisantes secos, y en la ventana redonda del granero hubo luz hasta el canto del gallo.
  solution.answers.writer.because:
    source: "Like the writer, Joan is left-handed and says “as snug as a flea in a fleece”."
    translation: |
      Como quien escribió la hoja, Juana es zurda y dice «más a gusto que pulga en vellón».
  solution.answers.share.because:
    source: |
      The shading changes hands after leaf 150. That was three years into the six, just when Anselm stopped needing candles and began to find his way by touch.
    translation: |
      El sombreado cambia de mano tras la hoja 150. Habían pasado tres de los seis años: justo cuando Anselmo dejó de necesitar velas y empezó a guiarse por el tacto.
  solution.answers.motive.because:
    source: "An unfinished book would cost the abbey twenty pounds, and that would shut the almshouse."
    translation: "Dejar el libro sin acabar le costaría veinte libras a la abadía, y habría que cerrar el asilo."
  ranks.1.title:
    source: "Master of the quill"
    translation: "Maestros de la pluma"
  ranks.1.text:
    source: "Your names shall be written in gold."
    translation: "Vuestros nombres se escribirán en letras de oro."
  ranks.2.title:
    source: "Illuminator"
    translation: "Iluminadores"
  ranks.2.text:
    source: "You have shed light on nearly everything."
    translation: "Habéis arrojado luz sobre casi todo."
  ranks.3.title:
    source: "Copyist"
    translation: "Copistas"
  ranks.3.text:
    source: "A fair copy of the truth, with a few blots."
    translation: "Una buena copia de la verdad, con algún borrón."
  ranks.4.title:
    source: "Ink stirrer"
    translation: "Removedores de tinta"
  ranks.4.text:
    source: "The ghost of Wendle walks on. Sharpen your pen and try again."
    translation: "El fantasma de Wendle sigue rondando. Afilad la pluma y probad otra vez."
