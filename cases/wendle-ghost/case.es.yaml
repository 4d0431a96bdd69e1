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
  intro:
    source: |
      It is the last week of July, 1326. Brother Anselm, the finest scribe in England, was buried at Midsummer, leaving his Book of Beasts five leaves (that is, pages) short of its three hundred. The Abbot of Wendle locked the writing room, with the book and all the abbey’s parchment on its table.

      Since then, four new leaves have appeared there, and nobody can tell the writing from the rest. A low chanting comes out of the wall. A figure with no face has been seen by moonlight.

      Last night the Abbot set a trap, and it caught nothing. He does not believe in ghosts, but he is running out of other ideas, so he has sent for you. Explain the haunting, every part of it.
    translation: |
      Corre la última semana de julio de 1326. Al hermano Anselmo, el mejor escriba de Inglaterra, lo enterraron por San Juan, cuando a su Libro de las Bestias solo le faltaban cinco de sus trescientas hojas. El abad de Wendle cerró con llave el scriptorium, la sala de los escribas, con el libro y todo el pergamino de la abadía sobre la mesa.

      Desde entonces han aparecido allí cuatro hojas nuevas, y nadie distingue su letra de la del resto. De la pared sale un cántico grave. A la luz de la luna se ha visto una figura sin rostro.

      Anoche el abad tendió una trampa, y no cayó nadie. Él no cree en fantasmas, pero se le están acabando las ideas, así que os ha mandado llamar. Explicad el misterio, de principio a fin.
  cards.start.title:
    source: "Wendle Abbey, 1326"
    translation: "Wendle, 1326"
  cards.start.text:
    source: |
      Anselm is dead, yet his book grows in a locked room. The wall chants. A faceless ghost walks by the window. Last night came leaf 299 of 300.

      Four people have no alibi:

      Brother Osric, Anselm’s pupil
      Agnes, the baker
      Wat, the gardener
      Joan, the dyer
    translation: |
      Anselmo ha muerto, pero su libro crece en una sala cerrada. La pared canta. Un fantasma sin rostro ronda la ventana. Anoche llegó la hoja 299 de 300.

      No tienen coartada:

      Fray Osric, alumno de Anselmo
      Inés, la panadera
      Wat, el hortelano
      Juana, la tintorera
  cards.abbot.title:
    source: "The Abbot"
    translation: "El abad"
  cards.abbot.text:
    source: |
      “At dusk I cut a fresh **leaf**, secretly snipped three notches in it, and left it blank on the table. At sunrise I unlocked the door, and there was a hedgehog! And oh, that **chanting**. It began at Midsummer, and it is loudest on hot days.”
    translation: |
      «Al anochecer corté una **hoja** nueva, le hice tres muescas en secreto y la dejé en blanco sobre la mesa. Al salir el sol abrí la puerta, ¡y había un erizo! Y luego está ese **cántico**. Empezó por San Juan, y suena más los días de calor».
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
      | Barley | Mill |
      | Dried peas | Dovecote |
      | Salt | Boathouse |

      **Candles** for Anselm: he used to beg for more, but asked for none in his last three years.
    translation: |
      | **Sacos** | Destino |
      | Cebada | Molino |
      | Guisantes secos | Palomar |
      | Sal | Caseta de barcas |

      **Velas** para Anselmo: antes siempre quería más, pero en sus tres últimos años no pidió ninguna.
  cards.stores.because:
    source: "Peas go only to the dovecote. And for three years, a candle was of no use to Anselm."
    translation: |
      Los guisantes solo van al palomar. Y durante tres años, a Anselmo no le sirvió de nada una vela.
  cards.mask.title:
    source: "Left by the players"
    translation: "Cosas de los cómicos"
  cards.mask.text:
    source: |
      Travelling **actors** gave *The Dance of Ghosts* here in May. Their **costumes** are still in the barn.
    translation: |
      Unos **actores** ambulantes representaron aquí en mayo *La danza de los fantasmas*. Sus **disfraces** siguen en el granero.
  cards.mask.alt:
    source: "A smooth white mask with two narrow eye slits hangs on a curtain, between a drum and a horn."
    translation: |
      Una máscara blanca y lisa, con dos rendijas para los ojos, cuelga de un telón entre un tambor y un cuerno.
  cards.mask.because:
    source: "Nobody has touched the costumes since May, except the moths."
    translation: "Desde mayo, solo las polillas han tocado los disfraces."
  cards.mask.image:
    source: "pictures/mask.svg"
    translation: ""
  cards.people.title:
    source: "The four at work"
    translation: "Los cuatro, en plena faena"
  cards.people.framed:
    source: "An ordinary day"
    translation: "Un día cualquiera"
  cards.people.alt:
    source: |
      Four people face you. Osric wears sandals, and rings a bell with his right hand. Agnes wears pointed shoes, and cuts a loaf with her right hand. Wat wears boots, and swings a sickle with his right hand. Joan wears pointed shoes, and stirs a tub with her left hand.
    translation: |
      Cuatro personas, de frente. Osric lleva sandalias y toca una campanilla con la mano derecha. Inés lleva zapatos de punta y corta una hogaza con la derecha. Wat lleva botas y empuña una hoz con la derecha. Juana lleva zapatos de punta y remueve una tina con la izquierda.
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
  cards.pedlar.title:
    source: "A pedlar"
    translation: "Un buhonero"
  cards.pedlar.text:
    source: |
      “Dead? Old Anselm? But I saw him last week at Stow **fair**, or else somebody with the very same **nose**. He had a string of hungry children behind him. I would have gone closer, only it was getting dark and I had a long way to walk.”
    translation: |
      «¿Muerto? ¿El viejo Anselmo? ¡Si lo vi la semana pasada en la **feria** de Stow! A él o a alguien con su misma **nariz**. Lo seguía una ristra de niños hambrientos. Me habría acercado, pero ya oscurecía y me quedaba mucho camino».
  cards.pedlar.because:
    source: "There are a great many noses at Stow fair, and the light was poor."
    translation: "En la feria de Stow hay muchísimas narices, y había poca luz."
  cards.boat.title:
    source: "At the boathouse"
    translation: "En la caseta de barcas"
  cards.boat.text:
    source: |
      A quiet corner of the grounds (card [[map]]). The **lantern** smells of fresh smoke, and there is a cushion on the seat.
    translation: |
      Un rincón tranquilo del recinto (carta [[map]]). El **farol** huele a humo reciente, y hay un cojín en el asiento.
  cards.boat.framed:
    source: "Where is the other oar?"
    translation: "¿Y el otro remo?"
  cards.boat.alt:
    source: |
      A rowing boat is tied to a post among bulrushes. A lantern stands on its seat, and it has only one oar.
    translation: |
      Una barca amarrada a un poste, entre juncos. Lleva un farol en el asiento y tiene un solo remo.
  cards.boat.because:
    source: "The miller goes out after eels in the evening. He dropped the oar in the river."
    translation: "El molinero sale a por anguilas al atardecer. El remo se le cayó al río."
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
      “I miss him. I used to take my **wool** to his hut in the **afternoons**, and he would tell me about beasts, by his fire, as snug as a flea in a fleece. Me, write? Who would teach a dyer her letters? And never mind my fingers. They are always black.”
    translation: |
      «Lo echo de menos. Por las **tardes** me iba con mi **lana** a su cabaña, y él me hablaba de bestias junto al fuego, más a gusto que pulga en vellón. ¿Escribir, yo? ¿Quién iba a enseñar a una tintorera? Y no me miréis los dedos: siempre los tengo negros».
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
      The room from above. Smooth grey ash covers the whole floor, without one footprint. The table stands in the middle. A straight line of golden drops runs between the table and a tiny window.
    translation: |
      La sala, vista desde arriba. Una capa lisa de ceniza cubre todo el suelo, sin una sola pisada. La mesa está en el centro. Una hilera recta de gotas doradas va de la mesa a un ventanuco.
  cards.room.because:
    source: "Nobody set foot in the room. Something dripped honey as it passed between the window and the table."
    translation: "Nadie pisó la sala. Algo fue goteando miel entre la ventana y la mesa."
  cards.room.image:
    source: "pictures/room.svg"
    translation: ""
  cards.shading.title:
    source: "Four leaves of the book"
    translation: "Cuatro hojas del libro"
  cards.shading.text:
    source: |
      Four beasts from the book, each with the **number** of its leaf. The writing beside them looks just the same.
    translation: |
      Cuatro bestias del libro, cada una con el **número** de su hoja. La letra que las acompaña parece idéntica.
  cards.shading.framed:
    source: "Look closely"
    translation: "Fijaos bien"
  cards.shading.alt:
    source: |
      Four beasts, each shaded with slanting strokes. On leaves 1 and 150, the tops of the strokes lean to the right. On leaves 151 and 299, they lean to the left.
    translation: |
      Cuatro bestias sombreadas con trazos oblicuos. En las hojas 1 y 150, lo alto de los trazos se inclina a la derecha. En las hojas 151 y 299, a la izquierda.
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
  cards.porter.title:
    source: "The gatekeeper"
    translation: "El portero"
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
      | 1 | Writing room | 2 | Mill |
      | 3 | Dovecote | 4 | Boathouse |
    translation: |
      | 1 | Scriptorium | 2 | Molino |
      | 3 | Palomar | 4 | Caseta de barcas |
  cards.map.framed:
    source: "Four buildings"
    translation: "Cuatro edificios"
  cards.map.alt:
    source: |
      Four numbered buildings. Number 1, beside the church tower, has a tiny square window. Number 2 has two pointed windows. Number 3 has one round window. Number 4 has a window shaped like a triangle.
    translation: |
      Cuatro edificios numerados. El 1, junto al campanario, tiene un ventanuco cuadrado. El 2 tiene dos ventanas en punta. El 3 tiene una ventana redonda. El 4 tiene una ventana triangular.
  cards.map.because:
    source: "Only the dovecote has a round window."
    translation: "Solo el palomar tiene una ventana redonda."
  cards.map.image:
    source: "pictures/map.svg"
    translation: ""
  cards.locksmith.title:
    source: "The locksmith’s bill"
    translation: "La cuenta del cerrajero"
  cards.locksmith.text:
    source: |
      | Work done in June | Pence |
      | Hinges oiled | 1 |
      | Kettle mended | 2 |
      | One **key** copied | 4 |

      The key was ordered by **Agnes**, who asked me not to trouble the Abbot about it.
    translation: |
      | Trabajos de junio | Peniques |
      | Engrasar goznes | 1 |
      | Soldar una olla | 2 |
      | Copiar una **llave** | 4 |

      La llave la encargó **Inés**, que me pidió que no molestara al abad con el asunto.
  cards.locksmith.because:
    source: "Agnes had dropped the key of her own flour bin down the well, and was ashamed to say so."
    translation: |
      A Inés se le había caído al pozo la llave de su arcón de la harina, y le daba vergüenza decirlo.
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
      This is the Abbot’s own notched leaf. It has Joan’s saying, peas from the dovecote and a picture of midnight’s accident.
    translation: |
      Es la misma hoja que marcó el abad. Tiene el dicho de Juana, guisantes del palomar y un dibujo del percance de medianoche.
  cards.leaf.image:
    source: "pictures/leaf.svg"
    translation: "pictures/leaf.es.svg"
  cards.badge.title:
    source: "On sale at the gate"
    translation: "A la venta en la entrada"
  cards.badge.text:
    source: "Since the haunting began, **pilgrims** have come from miles around. Wat sells them badges."
    translation: "Desde que hay fantasma, llegan **peregrinos** de toda la comarca. Wat les vende insignias."
  cards.badge.framed:
    source: "A penny each"
    translation: "A penique la pieza"
  cards.badge.alt:
    source: |
      Three tin badges, each showing a quill pen with rays of light around it, lie on a red cloth beside a pile of coins.
    translation: |
      Tres insignias de estaño, cada una con una pluma rodeada de rayos de luz, sobre un paño rojo y junto a un montón de monedas.
  cards.badge.because:
    source: "Wat knows a chance when he sees one, but the ghost came first and the badges afterwards."
    translation: "Wat no deja pasar una ocasión, pero primero vino el fantasma y después las insignias."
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

      The **chest** is empty. If we have one more bill to pay, we must shut the almshouse, and I do not know where its twelve old people will go this **winter**.
    translation: |
      Padre abad:

      El **arca** está vacía. Si nos llega una sola cuenta más, habrá que cerrar el asilo, y no sé adónde irán sus doce ancianos este **invierno**.
  cards.alms.because:
    source: "Paying back the Earl would close the almshouse, where twelve people live."
    translation: "Devolver el dinero al conde obligaría a cerrar el asilo, donde viven doce personas."
  cards.miller.title:
    source: "The miller"
    translation: "El molinero"
  cards.miller.text:
    source: |
      “My **millstones** have been turning day and night, and they say you can feel the rumble a long way off. I never go up to the loft, not with my knees. But I do count my white **sacks**, and I am one short.”
    translation: |
      «Las **muelas** de mi molino giran día y noche, y dicen que el runrún se siente desde muy lejos. Al desván no subo nunca, con estas rodillas. Pero mis **sacos** blancos sí que los cuento, y me falta uno».
  cards.miller.because:
    source: "The mill has rumbled for a hundred years, and the miller is sitting on the missing sack."
    translation: |
      El molino lleva cien años con su runrún, y el molinero está sentado encima del saco que le falta.
  cards.tools.title:
    source: "Long things"
    translation: "Cosas largas"
  cards.tools.text:
    source: "Anyone could **borrow** these. From the left, they are a spade, an oar, a bread shovel and a banner."
    translation: |
      Cualquiera puede tomarlas **prestadas**. Desde la izquierda: pala de cavar, remo, pala de horno y estandarte.
  cards.tools.alt:
    source: |
      A man stands beside four things. The spade reaches his chest. The oar, with a narrow blade, is as tall as he is. The bread shovel is far taller, with a flat, round end. The banner is as tall as the shovel, and ends in a cross with a square flag.
    translation: |
      Un hombre junto a cuatro objetos. La pala de cavar le llega al pecho. El remo, largo y estrecho, es tan alto como él. La pala de horno es mucho más alta, con el extremo plano y redondo. El estandarte es igual de alto, y acaba en una cruz con un paño cuadrado.
  cards.tools.because:
    source: "Only the bread shovel is taller than a man and has a flat, round end."
    translation: "Solo la pala de horno es más alta que un hombre y tiene el extremo plano y redondo."
  cards.tools.image:
    source: "pictures/tools.svg"
    translation: ""
  cards.giles.title:
    source: "Old Brother Giles"
    translation: "El anciano fray Gil"
  cards.giles.text:
    source: |
      “Anselm grew very **proud** in his last three years. He walked straight past the **Bishop** without a bow. He even had young Osric read his letters aloud to him, like a lord. Still, the leaves kept coming, one every week, so nobody complained.”
    translation: |
      «En sus tres últimos años, Anselmo se volvió muy **orgulloso**. Pasaba junto al **obispo** sin saludarlo. Hasta hacía que el joven Osric le leyera las cartas en voz alta, como un gran señor. Pero las hojas seguían llegando, una por semana, y nadie se quejó».
  cards.giles.because:
    source: "It was not pride. For three years Anselm could see neither the Bishop nor his letters."
    translation: "No era orgullo. Durante tres años, Anselmo no pudo ver ni al obispo ni sus cartas."
  cards.folder.title:
    source: "Under Anselm’s mattress"
    translation: "Bajo el jergón de Anselmo"
  cards.folder.text:
    source: |
      A flat leather **folder**, just the size for a few leaves of parchment. It is marked “Ready for later”, and it is empty.

      The cook says that Anselm was a great one for **surprises**, and never left a job half done.
    translation: |
      Una **carpeta** de cuero, del tamaño justo para unas hojas de pergamino. Pone «Listas para más adelante», y está vacía.

      Dice el cocinero que a Anselmo le encantaban las **sorpresas**, y que nunca dejaba nada a medias.
  cards.folder.because:
    source: "The folder held oatcakes, for eating in bed. Anselm had no finished leaves put by."
    translation: |
      En la carpeta guardaba tortas de avena, para comérselas en la cama. Anselmo no dejó ninguna hoja de reserva.
  cards.watch.title:
    source: "The bell-ringer’s notes"
    translation: "Notas del campanero"
  cards.watch.text:
    source: |
      *Last night*

      Rang midnight. At the last stroke our rusty **weathercock** fell off the tower into the cabbages.

      Soon after, a **light** in a round window. It burned until cockcrow.
    translation: |
      *Anoche*

      Toqué las doce. Con la última campanada, la **veleta** oxidada se cayó de la torre a las coles.

      Poco después, **luz** en una ventana redonda. Duró hasta el canto del gallo.
  cards.watch.because:
    source: "Nobody could have drawn the fallen weathercock before midnight. The light was the writer’s candle."
    translation: "Nadie pudo dibujar la veleta caída antes de medianoche. La luz era la vela de quien escribía."
  cards.agnes.title:
    source: "Agnes, the baker"
    translation: "Inés, la panadera"
  cards.agnes.text:
    source: |
      “I know nothing about ghosts. I came in at sunrise and slid my **loaves** into the **oven**, the same as ever. Now the monks want to know why the first batch tasted of honey underneath. I never have honey in my bakehouse!”
    translation: |
      «Yo de fantasmas no sé nada. Llegué al salir el sol y metí mis **hogazas** hasta el fondo del **horno**, como siempre. Y ahora los monjes preguntan por qué la primera hornada sabía a miel por debajo. ¡Si en mi tahona nunca hay miel!».
  cards.agnes.because:
    source: "The honey was on the shovel that slid the loaves into the oven."
    translation: "La miel estaba en la pala con la que metió las hogazas en el horno."
  cards.calendar.title:
    source: "From the abbey calendar"
    translation: "Del calendario de la abadía"
  cards.calendar.text:
    source: "Each month has its picture, drawn from life in the abbey’s own **garden**."
    translation: "Cada mes tiene su dibujo, tomado del natural en el **huerto** de la abadía."
  cards.calendar.framed:
    source: "The work of July"
    translation: "La labor de julio"
  cards.calendar.alt:
    source: |
      A beekeeper stands among straw hives and flying bees, in a long white robe. The front of the hood is closed with a round panel of woven wicker.
    translation: |
      Un colmenero con larga túnica blanca, entre colmenas de paja y abejas que vuelan. Un redondel de mimbre trenzado le cierra la capucha por delante.
  cards.calendar.because:
    source: "A beekeeper dresses in white, with a round of basketwork over the face."
    translation: "Un colmenero viste de blanco, con un redondel de mimbre sobre la cara."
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

      I **promised** him.
    translation: |
      *Hallada en el sendero:*

      ~~Cinco~~ ~~cuatro~~ ~~tres~~ ~~dos~~ una más para el primero de **agosto**, y los doce abuelitos conservarán sus camas.

      Se lo **prometí**.
  cards.tablet.because:
    source: "Joan was counting down the leaves, and thinking of the twelve in the almshouse."
    translation: "Juana iba descontando hojas, y pensaba en los doce del asilo."
  cards.tunnel.title:
    source: "A song of the village"
    translation: "Una copla del pueblo"
  cards.tunnel.text:
    source: |
      Under the abbey,
      under the stone,
      runs a dark **tunnel**
      where cold winds moan.
      Take up your **spade**
      and dig if you dare.
      Nobody knows
      who is living down there.
    translation: |
      Debajo de la abadía,
      debajo del enlosado,
      hay un **túnel** muy oscuro
      donde gime un viento helado.
      Toma la **pala** y excava,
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
      | Agnes | Burnt thumb |
      | Joan | Stiff neck |
      | Osric | Swollen ankle |
      | Wat | Sore knee |
    translation: |
      Han venido hoy a por **ungüento**:

      | Quién | **Dolencia** |
      | Inés | Pulgar quemado |
      | Juana | Tortícolis |
      | Osric | Tobillo hinchado |
      | Wat | Dolor de rodilla |
  cards.sickroom.because:
    source: "The ghost was stung on the ankle, and so was Osric."
    translation: "Al fantasma le picaron en el tobillo, y a Osric también."
  deductions.swarm.text:
    source: "Wat’s lost swarm has settled in the wall, above the window."
    translation: "El enjambre que perdió Wat se ha instalado en la pared, sobre la ventana."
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
    source: "A right-handed scribe made leaves 1 to 150. A left-handed one has made all the rest."
    translation: "Una persona diestra hizo las hojas 1 a 150. Una zurda ha hecho todas las demás."
  deductions.saying.text:
    source: "The words on the new leaf are Joan’s own."
    translation: "Las palabras de la hoja nueva son de Juana."
  deductions.deadline.text:
    source: "Unless the book is finished by the first of August, twelve old people will lose their home."
    translation: "Si el libro no está acabado el primero de agosto, doce ancianos se quedarán sin hogar."
  questions.chant.text:
    source: "What makes the chanting?"
    translation: "¿Qué produce el cántico?"
  questions.chant.options.wind:
    source: "Wind under the floor"
    translation: "El viento bajo el suelo"
  questions.chant.options.mill:
    source: "The millstones"
    translation: "Las muelas del molino"
  questions.chant.options.bees:
    source: "A swarm of bees"
    translation: "Un enjambre de abejas"
  questions.chant.options.singer:
    source: "An actor in hiding"
    translation: "Un actor escondido"
  questions.face.text:
    source: "What hid the ghost’s face?"
    translation: "¿Qué ocultaba la cara del fantasma?"
  questions.face.options.hood:
    source: "A beekeeper’s hood"
    translation: "Una capucha de colmenero"
  questions.face.options.sack:
    source: "A sack from the mill"
    translation: "Un saco de harina del molino"
  questions.face.options.mask:
    source: "An actor’s mask"
    translation: "Una máscara de actor"
  questions.face.options.veil:
    source: "A thick linen veil"
    translation: "Un tupido velo de lino"
  questions.carried.text:
    source: "What was the ghost carrying?"
    translation: "¿Qué llevaba el fantasma?"
  questions.carried.options.spade:
    source: "A garden spade"
    translation: "Una pala de cavar"
  questions.carried.options.oar:
    source: "An oar"
    translation: "Un remo"
  questions.carried.options.banner:
    source: "A church banner"
    translation: "Un estandarte"
  questions.carried.options.shovel:
    source: "A bread shovel"
    translation: "Una pala de horno"
  questions.ghost.text:
    source: "Who was seen as the ghost?"
    translation: "¿Quién era la figura sin rostro?"
  questions.ghost.options.agnes:
    source: "Agnes"
    translation: "Inés"
  questions.ghost.options.osric:
    source: "Osric"
    translation: "Osric"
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
  questions.how.options.tunnel:
    source: "Through a tunnel"
    translation: "Por un túnel"
  questions.how.options.window:
    source: "By way of the window"
    translation: "A través de la ventana"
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
    source: "Where was it written?"
    translation: "¿Dónde se escribió?"
  questions.where.options.dovecote:
    source: "In the dovecote"
    translation: "En el palomar"
  questions.where.options.room:
    source: "In the writing room"
    translation: "En el scriptorium"
  questions.where.options.mill:
    source: "In the mill"
    translation: "En el molino"
  questions.where.options.boathouse:
    source: "In the boathouse"
    translation: "En la caseta de barcas"
  questions.writer.text:
    source: "Who wrote it?"
    translation: "¿Quién la escribió?"
  questions.writer.options.anselm:
    source: "Anselm"
    translation: "Anselmo"
  questions.writer.options.joan:
    source: "Joan"
    translation: "Juana"
  questions.writer.options.osric:
    source: "Osric"
    translation: "Osric"
  questions.writer.options.agnes:
    source: "Agnes"
    translation: "Inés"
  questions.share.text:
    source: "How much of the book, as it is today, is Anselm’s own work?"
    translation: "¿Qué parte del libro, tal como está hoy, es obra de Anselmo?"
  questions.share.options.all:
    source: "Every leaf"
    translation: "Todas las hojas"
  questions.share.options.most:
    source: "All but four leaves"
    translation: "Todas las hojas menos cuatro"
  questions.share.options.half:
    source: "About half"
    translation: "Más o menos la mitad"
  questions.share.options.nothing:
    source: "None of it"
    translation: "Ninguna"
  questions.motive.text:
    source: "Why have the new leaves been appearing?"
    translation: "¿Para qué han ido apareciendo las hojas nuevas?"
  questions.motive.options.pilgrims:
    source: "To draw pilgrims to the abbey"
    translation: "Para atraer peregrinos"
  questions.motive.options.alms:
    source: "To keep the almshouse open"
    translation: "Para que no cierre el asilo"
  questions.motive.options.post:
    source: "To earn the post of chief scribe"
    translation: "Para ganar el puesto de escriba mayor"
  questions.motive.options.family:
    source: "To provide for Anselm’s family"
    translation: "Para mantener a la familia de Anselmo"
  solution.story:
    source: |
      The new leaves are no forgery. They match the ones before them because **the same person wrote them.**

      Three years ago, halfway through the book, Anselm lost his sight. If the Earl’s money had to be paid back, the almshouse would close, so he told only two people. One was Osric, whose writing was hopeless. The other was Joan, whom he had been teaching for years, though the abbey lets none but monks touch its books. Every afternoon, behind the door of his hut, he told her about beasts and she did the rest. When he was dying, she promised to finish.

      Then the Abbot locked up all the parchment. So, after midnight, Osric would borrow Agnes’s bread shovel, reach through the window and lift a leaf off the table like a loaf. Joan filled it by candlelight in the dovecote, and at cockcrow he slid it back. Last night she could not resist adding the weathercock, which had just landed outside.

      They never meant to make a ghost. But Wat’s lost swarm had settled over that very window, humming like a choir, and Osric dared not go near without the beekeeper’s white robe and wicker hood. It was too short for him, and last night a bee found his ankle.

      The Abbot hears you out, and is silent for a long time. Then he unlocks the writing room and pulls out the chair. Leaf 300, the bee, is made by daylight, and the Earl has his book on time. Its last line reads: “Anselm began me. Joan finished me. Osric was stung.”
    translation: |
      Las hojas nuevas no son ninguna falsificación. Son iguales que las anteriores porque **las escribió la misma persona.**

      Hace tres años, con el libro a medias, Anselmo perdió la vista. Si había que devolverle el dinero al conde, el asilo cerraría, así que solo se lo contó a dos personas. Una era Osric, que tenía una letra espantosa. La otra era Juana, a quien llevaba años enseñando, aunque la abadía solo deja tocar sus libros a los monjes. Cada tarde, tras la puerta de la cabaña, él le hablaba de bestias y ella hacía lo demás. Cuando él se moría, Juana le prometió terminar.

      Entonces el abad guardó bajo llave todo el pergamino. Por eso, pasada la medianoche, Osric tomaba prestada la pala de Inés, la metía por la ventana y sacaba una hoja de la mesa como quien saca una hogaza. Juana la llenaba en el palomar, a la luz de una vela, y al cantar el gallo él la devolvía a su sitio. Anoche ella no pudo resistirse a añadir la veleta, que acababa de aterrizar allí fuera.

      Nunca quisieron inventar un fantasma. Pero el enjambre de Wat se había instalado justo sobre aquella ventana, zumbando como un coro, y Osric no se atrevía a acercarse sin la túnica blanca y la capucha de mimbre del colmenero. La túnica le quedaba corta, y anoche una abeja dio con su tobillo.

      El abad os escucha hasta el final y se queda callado un buen rato. Luego abre el scriptorium y le acerca una silla a Juana. La hoja 300, la de la abeja, se hace a plena luz del día, y el conde recibe su libro a tiempo. La última línea dice: «Anselmo me empezó. Juana me acabó. A Osric le picaron».
  solution.answers.chant.because:
    source: "The sound began when Wat’s swarm vanished, and honey is oozing out of the wall."
    translation: "El sonido empezó cuando desapareció el enjambre de Wat, y de la pared rezuma miel."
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
      The leaf shows the weathercock, which fell at midnight. It was out of the room between the ghost’s two visits, from just after midnight until cockcrow.
    translation: |
      En la hoja sale la veleta, que se cayó a medianoche. La hoja estuvo fuera de la sala entre las dos visitas del fantasma, desde poco después de las doce hasta el canto del gallo.
  solution.answers.where.because:
    source: |
      The sticky leaf picked up the doves’ peas, and a light burned until cockcrow in the dovecote’s round window.
    translation: |
      A la hoja se le pegaron los guisantes de las palomas, y en la ventana redonda del palomar hubo luz hasta el canto del gallo.
  solution.answers.writer.because:
    source: "The writer is left-handed, and says “as snug as a flea in a fleece”. So is Joan, and so does she."
    translation: |
      Quien la escribió usa la mano izquierda y dice «más a gusto que pulga en vellón». Igual que Juana.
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
