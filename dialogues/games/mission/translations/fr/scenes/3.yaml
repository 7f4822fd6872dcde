title: Les plans
place: Bureau d'études
intro: >-
  Le bureau d'études déborde d'écrans géants et de presque-objets imprimés en 3D. Les plans du
  joystick de Théo sont ici, quelque part, et rien ne se fabrique sans eux. Ben est déjà coincé
  dans une chaise expérimentale, alors Julie prend la parole. Elle doit demander au concepteur
  où sont ces plans.
outro:
  - if: samir_upset
    text: >-
      Julie déroule les plans dans un silence inhabituel. Voici le joystick de face, de profil et
      de dessus. Dans un coin, Théo a griffonné : « Penser à ménager Samir, il prend tout à
      cœur. » Sur le téléphone de Lucas, un oncle minuscule croise les bras.
  - >-
    Julie déroule les plans. Voici le joystick de face, de profil et de dessus, chaque courbe
    cotée. Dans un coin, Théo a griffonné : « Penser à ne SURTOUT PAS appuyer sur Start en
    tenant le câble. » Sur le téléphone de Lucas, un oncle minuscule regarde ses pieds.
part: Plans
replies:
  greet:
    - De la visite ! Formidable ! Moi, c'est Samir. Tu dois être {player}, et ça, c'est ma chaise qui mange ton copain.
    - Bonjour, bonjour ! Je suis Samir. Entre, {player}, et attention aux prototypes. Certains ont mis des semaines à rater.
    - La famille de Théo ! Moi, c'est Samir. Bienvenue, {player}. Je n'ai parlé à personne depuis neuf heures dix.
    - Bonjour, {player} ! Je suis Samir.
  quit:
    - Va les chercher, {player} ! Et rapporte-les, j'ai hâte de les revoir.
    - L'armoire bleue, n'oublie pas ! Je nous dégage un coin de bureau.
    - À tout de suite, {player} ! Si le tiroir coince, ce n'est pas moi qui l'ai dessiné.
    - À tout de suite, {player}, avec les plans !
  help_done:
    - Tu as ce qu'il te faut ! Dis-moi au revoir quand tu veux, ou reste papoter.
    - if: last_idea == draft and not knows_draft
      text: "Pense au pâté de sable qui sort du seau ! Ou dis au revoir, tu as tout."
    - if: last_idea == walls and not knows_walls
      text: "Pense à un gros gâteau qui retombe au milieu ! Ou dis au revoir, tu as tout."
goals:
  find_plans:
    title: Trouver les plans
    topic: les plans du joystick
    hints:
      - Rien ne se fabrique sans dessin, alors demande-moi où sont les plans du joystick.
      - Les plans de ton oncle sont dans cette pièce, il suffit de les demander.
      - Essaie de me demander les plans du joystick.
    replies:
      - "Le joystick de Théo ! Les plans sont dans l'armoire bleue, deuxième tiroir. Tu verras, les côtés penchent d'un ou deux degrés. C'est la dépouille : elle permet à la pièce de sortir du moule, comme un pâté de sable du seau."
      - Armoire bleue, deuxième tiroir, sous mes biscuits de secours. J'ai adoré dessiner ces plans ! Chaque face a une légère pente, la dépouille, sinon la pièce resterait coincée dans son moule.
      - "Tu trouveras les plans dans le deuxième tiroir de l'armoire bleue. Les côtés ont l'air droits, mais ils penchent un tout petit peu. On appelle ça la dépouille : sans elle, impossible de démouler !"
      - "Les plans sont dans l'armoire bleue, au deuxième tiroir. Regarde bien les côtés : ils penchent un peu. C'est la dépouille, qui permet à la pièce de sortir du moule."
    brief:
      - Les plans sont dans l'armoire bleue, deuxième tiroir.
    again:
      - Ils n'ont pas bougé ! Les plans sont dans l'armoire bleue, deuxième tiroir.
      - Armoire bleue, deuxième tiroir, comme tout à l'heure. Si tu touches les biscuits, tu brûles !
    more:
      - Les parois font deux millimètres partout. Ce qui est épais refroidit lentement et se creuse, alors on égalise.
      - Dedans, il y a de fines nervures, comme sur une feuille. Elles le rigidifient presque sans plastique en plus.
    examples:
      - Où sont les plans du joystick ?
      - il nous faut les plans de la manette
      - plans
      - les schemas stp
      - t'as les plans ?
      - ils sont ou les dessins du joystick de theo
      - je peux voir le dessin technique
      - je cherche les croquis de mon oncle
      - file les plans
      - ou son les plan
      - Pourriez-vous me dire où sont rangés les plans ?
      - alors c'est toi qui as les plans
      - ta pas un schéma de la manette
      - je me demandais si tu avais gardé les dessins
      - jtrouve pas les plans
      - c dans quel tiroir
      - on vient pour le plan du joystick
      - wesh ils sont ou les plans
      - on peut emprunter les schémas
      - une idée d'où sont passés les plans de tonton
      - besoin du fichier cao du joystick
      - LES PLANS DU JOYSTICK
      - montre moi le dessin
      - jveux fabriquer un joystick ya un plan pour ça
      - mon oncle t'a laissé ses croquis ?
      - aide moi a trouver les plans
      - sans les plans on peut rien faire
      - plan joystik
      - ya un modele 3d de la manette qqpart
      - tu peux nous imprimer les plans
      - tu les ranges où tes dessins
      - fais voir le dossier technique
      - je regarde dans quelle armoire
      - je voudrais les documents pour construire le joystick
      - on est là pour le joystick de théo
      - aboule les plans mdr
      - tu sais où est passé le schéma
      - on voudrait récupérer les dessins
      - les plans sont sur ton ordi ?
      - il ressemble à quoi le joystick sur le papier
      - je cherche le design d'une manette
      - t'as mis où les schémas
      - on peut rien construire sans dessin
      - t'as déjà conçu le joystick ?
      - y a moyen de voir la fiche technique
      - je vois les plans nulle part
      - "m jasper a dit que t'avais les plans"
  job:
    title: Le métier de Samir
    topic: mon métier
    replies:
      - Je suis concepteur de produits ! Je transforme les idées en modèles 3D grâce à la CAO, la conception assistée par ordinateur, puis j'imprime des prototypes. À l'écran, les erreurs sont gratuites. Dans l'acier, hors de prix. Alors je me trompe tôt.
      - Je conçois des produits. Un croquis, puis un modèle 3D en CAO, la conception assistée par ordinateur, puis un prototype imprimé. Ensuite quelqu'un s'assoit dessus et je recommence. Le plus beau métier du monde !
      - Chaque objet en plastique que tu possèdes a été dessiné par un concepteur comme moi. Je le modélise en 3D avec un logiciel de CAO et j'imprime des prototypes. J'ai passé trois semaines merveilleuses sur un bouchon.
      - Je suis concepteur de produits. Je cherche ce qu'un objet doit faire, je le modélise en 3D par CAO, et je teste des prototypes imprimés jusqu'à ce qu'il mérite un moule.
    brief:
      - "Je suis concepteur : je modélise des produits en 3D, par CAO."
    again:
      - Toujours concepteur de produits ! Croquis, modèle en CAO, prototype, et on recommence.
    more:
      - La moitié du métier, c'est écouter. On me demande une anse plus solide quand il faudrait un seau plus léger.
      - Le joystick de Théo a demandé onze prototypes. Le sixième n'allait qu'aux pieds gauches.
    examples:
      - Quel est ton métier ?
      - tu fais quoi
      - c koi ton taf
      - ton boulot
      - parle moi de ton travail
      - ça fait quoi un concepteur
      - c'est quoi ton rôle
      - tu fais quoi dans la vie
      - tu dessines toute la journée ?
      - raconte une journée type
      - j'aimerais savoir en quoi consiste votre métier
      - ton metié
      - tu bosses sur quoi
      - t'aimes ton job
      - comment tu conçois les objets
      - c comment d'etre designer
      - t payé a faire quoi mdr
      - votre profession ?
      - t'utilises quel logiciel pour bosser
      - explique ta fonction dans l'usine
      - jme demande ce que tu fais de tes journées
      - c toi le dessinateur ?
      - t'as quel poste ici
      - tu t'occupes de quoi
      - métier
      - c'est cool comme taff ?
      - c quoi la cao
      - vous faites quoi ici
      - c'est quoi tes missions
      - tu sers a quoi ici samir
      - jveux en savoir plus sur ton boulot
      - kes tu fais au bureau
      - tu fais quoi exactement
      - le mieux dans ton travail c quoi
      - t ki et tu fais koi
      - tu travailles dans quoi
      - tu passes tes journées à quoi
      - t'es dans quelle branche
      - ça ressemble à quoi ton quotidien
      - tu gagnes ta vie comment
      - c'est quoi un designer produit
      - on te paie pour quoi
      - tu fabriques quoi à ton bureau
      - je sais pas trop ce que fait un designer
      - c'est quoi ta spécialité
      - quelles sont tes responsabilités
  staff:
    title: Les collègues de Samir
    topic: mes collègues
    replies:
      - On est quatre au bureau d'études. Nadia, l'ingénieure, simule l'écoulement du plastique. Hugo dessine les moules. Lin, l'apprentie, pilote l'imprimante 3D. Et moi, je fais la conversation, paraît-il.
      - Des amours ! Nadia, l'ingénieure, vérifie à l'écran que le plastique remplira chaque recoin, Hugo conçoit les moules et Lin, notre apprentie, imprime les prototypes. Ils portent tous un casque audio. Je me demande bien pourquoi.
      - "Je travaille avec trois perles : Nadia, l'ingénieure qui simule l'écoulement du plastique, Hugo, qui dessine les moules, et Lin, l'apprentie, à l'imprimante 3D. On ne conçoit rien tout seul. Il faut bien quelqu'un avec qui se disputer !"
      - Nous sommes quatre. Nadia, l'ingénieure, simule l'écoulement du plastique. Hugo conçoit les moules, et Lin, notre apprentie, imprime les prototypes.
    brief:
      - Je travaille avec Nadia l'ingénieure, Hugo aux moules et Lin l'apprentie.
    again:
      - "Les trois mêmes : Nadia, Hugo et Lin. Personne ne s'est évadé !"
    more:
      - Chaque lundi, on relit le travail des autres. La phrase préférée d'Hugo, c'est « ça ne se démoulera pas ».
    examples:
      - Avec qui travailles-tu ?
      - qui bosse ici
      - parle moi de tes collègues
      - le personnel
      - tes collegues ?
      - tu travailles tout seul ?
      - ya qui dans ton équipe
      - vous etes combien dans ce bureau
      - qui d'autre est au bureau d'études
      - ya d'autres designers
      - c ki les gens la bas
      - j'aimerais en savoir plus sur le personnel
      - ils sont comment tes collègues
      - colegues
      - t'as une equipe
      - qui est assis aux autres bureaux
      - elle est grande l'équipe ?
      - c qui ta team
      - présente moi les autres
      - qqn d'autre taffe avec toi
      - ils font quoi tes collaborateurs
      - combien d'employés
      - ya que toi ici ?
      - parle moi des gens d'ici
      - qui t'aide pour les projets
      - tu t'entends bien avec les autres
      - je suis curieuse de savoir qui travaille là
      - l'équipe
      - c qui les autres salariés
      - et les effectifs
      - vous êtes nombreux ?
      - vs etes cb
      - c'est qui ton chef
      - ils sont sympas les gens avec qui tu bosses
      - tu taf avec ki
      - le staff
      - y a qui d'autre par ici
      - t'as des gens pour t'aider
      - c'est qui ceux avec les casques audio
      - y a d'autres personnes dans ton service
      - tu fais tout en solo ?
      - y a combien de designers
      - tu partages le bureau avec qui
      - elle est comment la bande
      - combien de personnes sont employées dans la boîte
      - t'as pas de collègues ?
  studies:
    title: Les études de Samir
    topic: mes études
    replies:
      - "J'ai passé un diplôme de conception de produits, en apprentissage : moitié en cours, moitié ici, et payé ! Dessin, maths, matériaux. Je demandais toujours à quoi me servirait la géométrie. Réponse : à tout, tous les jours."
      - Un diplôme de conception, en apprentissage. Une semaine à l'école, une semaine chez Polyforme, avec un salaire. Les maths et le dessin aident, mais j'ai surtout commencé par démonter le grille-pain familial. Pardon, maman.
      - Après le bac, j'ai préparé mon diplôme de conception en apprentissage, ici même. On apprend le dessin, les maths, les matériaux, et on s'en sert la semaine suivante. Sur mes bulletins, il y avait écrit « bavardages ». Tu imagines !
      - J'ai un diplôme de conception de produits, préparé en apprentissage. J'étudiais le dessin, les maths et les matériaux à l'école, et je les pratiquais ici, avec un salaire.
    brief:
      - J'ai passé un diplôme de conception, en apprentissage.
    again:
      - Comme je disais, un diplôme de conception, en apprentissage. Je recommencerais demain !
    more:
      - Pour t'y mettre, soigne les maths et la techno, dessine tous les jours et essaie un logiciel de CAO gratuit.
    examples:
      - Qu'as-tu fait comme études ?
      - études
      - comment on devient designer
      - t'es allé a la fac ?
      - faut quel diplome
      - t'as quoi comme diplôme
      - t'as appris ça où
      - ta fait koi comme etude
      - parle moi de ta formation
      - t'as fait de l'alternance ?
      - faut prendre quelles spés pour faire ton métier
      - t'as étudié combien de temps
      - jveux etre conceptrice faut quelle formation
      - t'as eu quel bac
      - t'as fait un bts ?
      - t'étais bon a l'école
      - faut etre fort en maths ?
      - comment t'es arrivé dans le design
      - c quoi ton parcours
      - t'as fait quelle ecole
      - les etudes stp
      - vous avez étudié quoi
      - comment tu as été formé
      - j'aimerais connaître vos études
      - faut des bonnes notes pour faire ça
      - t'as suivi quelle filière
      - c bac plus combien
      - qui t'a appris à concevoir
      - formation et diplomes
      - faut aller à l'université pour ça ?
      - comment t'as fait pour avoir ce poste
      - t'as passé quels exams
      - ta fé quoi apres le lycée
      - ton cursus
      - t'as été apprenti ?
      - c'était dur les cours
      - il faut quoi pour devenir designer
      - tu t'es formé où
      - faut le bac pour ça ?
      - je devrais apprendre quoi pour bosser comme toi
      - t'as appris la cao comment
      - t'es autodidacte ?
      - t'as eu besoin d'un certificat
      - t'avais quelles matières à l'école
      - comment avoir un métier comme le tien
      - t'as pas fait la fac ?
  security:
    title: Les règles de sécurité
    topic: les règles de sécurité
    replies:
      - Dans l'atelier, on porte chaussures de sécurité, lunettes et bouchons d'oreilles, et on reste dans les allées balisées. Les chariots sont silencieux, les moules sont lourds et le plastique fondu dépasse 200 degrés. Je te préfère en un seul morceau !
      - "Quatre choses, et je ne plaisante pas : chaussures de sécurité contre l'acier qui tombe, lunettes contre les éclats, bouchons d'oreilles contre le bruit, et on suit les allées balisées. Face à un chariot, on perd toujours."
      - Chaussures de sécurité, lunettes, bouchons d'oreilles, et jamais un pied hors des allées balisées. L'ouïe abîmée ne repousse pas, alors mets tes bouchons ! Les collègues mettent les leurs dès qu'ils me voient arriver. Très consciencieux.
      - Il y a quatre règles à l'atelier. Des chaussures de sécurité, des lunettes, des bouchons d'oreilles, et on reste dans les allées balisées, où les chariots ne roulent pas.
    brief:
      - Porte chaussures de sécurité, lunettes et bouchons, et reste dans les allées.
    again:
      - "On ne le dit jamais trop : chaussures de sécurité, lunettes, bouchons, allées balisées."
    more:
      - Attache aussi les cheveux longs, et ne passe jamais sous un palan chargé. Melissa te le demandera !
    examples:
      - Quelles sont les règles de sécurité ?
      - sécurité
      - c dangereux ici ?
      - il faut des protections ?
      - les consignes de secu
      - faut porter quoi dans l'usine
      - jdois mettre un casque ou quoi
      - comment on fait pour pas se blesser
      - ya des regles a respecter
      - securiter
      - on peut se faire mal dans l'atelier
      - parle moi de la sécurité
      - faut quoi comme epi
      - les lunettes c obligé ?
      - pourquoi tout le monde a des grosses chaussures
      - hygiène et sécurité
      - l'usine c sans danger pour des ados ?
      - j'ai pas envie de perdre un doigt
      - quelles précautions prendre
      - ya des dangers
      - faut des bouchons d'oreille ?
      - ya des trucs interdits
      - c koi les risques
      - elles sont dangereuses les machines
      - explique les consignes
      - j'ai peur d'avoir un accident
      - c'est quoi l'équipement de protection
      - jpeux y aller en baskets
      - elles servent à quoi les lignes par terre
      - on a besoin de gants
      - la sécu stp
      - faut faire gaffe a quoi pres des machines
      - ça craint de se balader dans l'usine ?
      - chaussures de sécu ?
      - comment vous évitez les blessures
      - j'aimerais connaître les mesures de sécurité
      - y a des choses à pas toucher
      - on peut se brûler ?
      - les visiteurs doivent porter un casque ?
      - on doit faire attention à quoi
      - quelqu'un s'est déjà blessé ici
      - comment les ouvriers se protègent
      - y a une tenue obligatoire dans l'atelier
      - et s'il y a le feu
      - des trucs à savoir avant d'entrer pour rien risquer
      - c'est pas risqué là-dedans
hears:
  try_prototype:
    label: Essayer un prototype
    does: prend un prototype
    examples: [je peux essayer un prototype, fais-moi tenir un prototype, je peux toucher ce prototype, je prends un prototype]
  state_draft:
    does: dit pourquoi les côtés penchent
    examples:
      - les côtés penchent pour que ça sorte du moule
      - je sais que les bords sont inclinés pour démouler la pièce
      - la dépouille c'est la pente qui permet de démouler
      - il faut des côtés en pente sinon ça coince dans le moule
      - des côtés droits ça bloque alors on les incline un peu
      - je sais déjà que la dépouille aide à démouler
      - les parois sont de biais pour libérer la pièce
      - on a vu en techno que les pièces sont évasées pour sortir du moule
      - donc la pente l'empêche de rester coincé
      - on le fait plus large d'un côté pour qu'il sorte
  state_walls:
    does: dit pourquoi les parois sont fines
    examples:
      - le plastique épais refroidit lentement et se creuse
      - les parois sont fines pour refroidir partout pareil
      - je sais que les pièces épaisses se creusent en refroidissant
      - on garde des parois régulières pour éviter les creux
      - si c'est trop épais ça rétrécit et ça s'enfonce
      - je sais déjà que les parois épaisses font des retassures
      - les parois fines refroidissent plus vite donc elles restent plates
      - on a vu en techno que le plastique épais se creuse
      - donc il est creux parce que du massif s'enfoncerait
      - il faut la même épaisseur partout sinon ça fait des creux
questions:
  draft_tins:
    does: dessiner pourquoi les côtés penchent
    asks:
      - "Vite, une serviette ! Je dessine deux gâteaux dans deux moules. L'un a les bords droits, l'autre s'élargit vers le haut. Je les retourne. Lequel lâche son gâteau en un seul morceau : le droit ou l'évasé ?"
    brief: ["J'ai dessiné deux moules à gâteau. Lequel se démoule le mieux : le droit ou l'évasé ?"]
    more: ["Suis mes flèches ! Dans l'un, le gâteau frotte jusqu'au bout. Dans l'autre, il se décolle dès qu'il bouge."]
    answers:
      right:
        does: donne la bonne réponse
        examples: [évasé, l'évasé, penché, en pente, incliné, le plus large, le deuxième, le second, le dernier, celui qui s'élargit vers le haut]
      wrong:
        does: donne une autre réponse
        examples: [droit, le droit, droits, le premier, celui qui a les bords droits, aucun, pareil, je sais pas, aucune idée, jsp]
  draft_pots:
    does: te tendre deux pots de yaourt
    asks:
      - "Attrape ! Deux pots de yaourt emboîtés, comme un pot sur son moule. Lavés, en gros. Tire. Pop ! Regarde leurs côtés. S'ils se séparent si bien, c'est qu'ils sont penchés, ou qu'ils sont droits ?"
    brief: ["Sépare ces deux pots de yaourt. C'est facile parce que leurs côtés sont penchés, ou droits ?"]
    more: ["Compare le haut d'un pot et son fond. Ont-ils la même largeur ?"]
    answers:
      right:
        does: donne la bonne réponse
        examples: [penchés, ils sont penchés, ils penchent, en pente, inclinés, évasés, le premier, la première, parce que c'est plus large en haut]
      wrong:
        does: donne une autre réponse
        examples: [droits, ils sont droits, le deuxième, le dernier, parce que les côtés sont droits, ça glisse, aucun, je sais pas, aucune idée, jsp]
  draft_beaker:
    does: raconter l'histoire du gobelet tout droit
    asks:
      - "Histoire vraie ! Mon premier gobelet avait les côtés parfaitement droits. Une élégance ! On en moule un, le moule s'ouvre, et Hugo dit un mot que je ne répéterai pas. Mon gobelet était fondu, coincé ou tombé ?"
    brief: ["Un jour, j'ai moulé un gobelet aux côtés tout droits. Il a fini fondu, coincé ou tombé ?"]
    more: ["En refroidissant, le plastique se resserre sur l'acier. Pense à un pied mouillé dans une botte."]
    answers:
      right:
        does: donne la bonne réponse
        examples: [coincé, il était coincé, bloqué, collé, le deuxième, le second, celui du milieu, il est resté dans le moule, il voulait pas sortir du moule]
      wrong:
        does: donne une autre réponse
        examples: [fondu, il a fondu, tombé, il est tombé, le premier, le dernier, le troisième, je sais pas, aucune idée, jsp]
  slope:
    does: te faire deviner pourquoi les côtés penchent
    asks:
      - "Les paris sont ouverts ! Les côtés du joystick penchent un peu. C'est pour le style, pour la prise en main, ou pour le démouler ?"
    brief: ["Les côtés du joystick penchent pour le style, pour la prise en main, ou pour le démouler ?"]
    more: ["Pense à un pâté de sable. Pourquoi le seau est-il évasé ?"]
    answers:
      right:
        does: donne la bonne réponse
        examples: [pour le démouler, pour qu'il sorte du moule, pour pas qu'il reste coincé, le démoulage, le moule, démouler, le dernier, le troisième]
      wrong:
        does: donne une autre réponse
        examples: [pour le style, pour faire joli, pour la prise en main, pour mieux le tenir, le premier, le deuxième, je sais pas, aucune idée, jsp]
  walls_slices:
    does: dessiner pourquoi les parois sont fines
    asks:
      - "Je dessine deux plaques de plastique chaud : l'une comme un brownie, l'autre comme une chips. En refroidissant, le cœur rétrécit et tire sur la peau. Laquelle finit avec un creux : l'épaisse ou la fine ?"
    brief: ["J'ai dessiné deux plaques de plastique chaud. Laquelle se creuse en refroidissant : l'épaisse ou la fine ?"]
    more: ["Qu'est-ce qui reste chaud le plus longtemps, une patate au four ou une chips ? C'est celle-là qui continue de rétrécir."]
    answers:
      right:
        does: donne la bonne réponse
        examples: [épaisse, l'épaisse, épais, le brownie, la grosse, la plus épaisse, la première, le premier, celle qui reste chaude au milieu]
      wrong:
        does: donne une autre réponse
        examples: [fine, la fine, la chips, mince, la plus fine, la deuxième, la dernière, aucune, je sais pas, aucune idée, jsp]
  walls_lid:
    does: te tendre un couvercle creusé
    asks:
      - "Tiens, un couvercle de ma boîte de la honte. Passe le pouce dessus. Tu sens ce creux ? Personne ne l'a cogné ! Retourne-le : il y a une bosse juste dessous. À cet endroit, le plastique est trop fin, ou trop épais ?"
    brief: ["Touche ce couvercle : un creux dessus, une bosse dessous. Là, le plastique est trop fin, ou trop épais ?"]
    more: ["Pince le couvercle au bord, puis sur le creux. Où y a-t-il le plus de plastique à refroidir ?"]
    answers:
      right:
        does: donne la bonne réponse
        examples: [épais, trop épais, il est trop épais, trop gros, le deuxième, le second, le dernier, y a trop de plastique à cet endroit]
      wrong:
        does: donne une autre réponse
        examples: [fin, trop fin, il est trop fin, mince, le premier, y a pas assez de plastique, aucun, je sais pas, aucune idée, jsp]
  walls_duck:
    does: raconter l'histoire du canard massif
    asks:
      - "Un client a exigé un canard en plastique massif, pour la solidité. Il a mis un temps fou à refroidir, puis ses joues se sont creusées. On l'appelle Papi. Le remède : plus de plastique, plus de chaleur ou des parois fines ?"
    brief: ["Notre canard en plastique massif s'est creusé. Le remède : plus de plastique, plus de chaleur ou des parois fines ?"]
    more: ["Le souci de Papi, c'était tout ce plastique chaud au milieu. Pense à un œuf en chocolat !"]
    answers:
      right:
        does: donne la bonne réponse
        examples: [des parois fines, parois fines, fines, les parois, creux, le faire creux, moins de plastique, le dernier, le troisième]
      wrong:
        does: donne une autre réponse
        examples: [plus de plastique, plus de chaleur, chaleur, chauffer, plus épais, le premier, le deuxième, je sais pas, aucune idée, jsp]
  walls_bet:
    does: te faire deviner l'effet de parois épaisses
    asks:
      - "Je parie mon meilleur crayon ! Ben veut des parois cinq fois plus épaisses, pour un joystick à l'épreuve des oies. Une fois refroidies, elles seraient plus lisses, creusées ou pareilles ?"
    brief: ["Cinq fois plus épaisses, les parois du joystick seraient plus lisses, creusées ou pareilles ?"]
    more: ["La peau fige d'abord. Ensuite le cœur refroidit, et rétrécit. Qu'arrive-t-il à la peau ?"]
    answers:
      right:
        does: donne la bonne réponse
        examples: [creusées, creusé, des creux, elles se creusent, cabossées, enfoncées, déformées, le deuxième, celui du milieu]
      wrong:
        does: donne une autre réponse
        examples: [plus lisses, lisses, pareilles, pareil, plus solides, le premier, le dernier, le troisième, je sais pas, aucune idée, jsp]
acts:
  show_prototype:
    does: montrer un prototype
    replies:
      - C'est le joystick numéro trois, aux côtés tout droits. Il ne serait jamais sorti de son moule !
      - Ça, c'est la tasse qui touille toute seule. Ne l'allume p... ah. Ça part au lavage.
      - Ça, c'est mon déjeuner. Mais je suis flatté.
  praise:
    does: saluer la bonne réponse
    replies:
      - Oui, bravo !
      - if: last_idea == draft
        text: "Oui ! Des côtés un peu penchés, et la pièce glisse hors du moule. C'est la dépouille, et ça vaut une étoile d'or !"
      - if: last_idea == walls
        text: "Exactement ! Le plastique épais refroidit lentement et se creuse, alors on fait des parois fines et régulières. Tu as l'œil !"
  nudge:
    does: corriger gentiment une réponse
    replies:
      - Pas tout à fait, mais bien tenté !
      - if: last_idea == draft and last_way == sketch
        text: "Je le croyais aussi ! Mais le moule droit frotte jusqu'au bout, alors que l'évasé lâche tout de suite."
      - if: last_idea == draft and last_way == handle
        text: "Ils en ont l'air, droits ! Mais un pot est plus large en haut, et c'est cette petite pente qui le libère."
      - if: last_idea == draft and last_way == story
        text: "Si seulement ! Il était coincé. Sans pente, il serrait l'acier comme une botte mouillée."
      - if: last_idea == draft and last_way == guess
        text: "Ça se tentait ! Mais c'est pour le démouler, comme un pâté de sable qui sort du seau."
      - if: last_idea == walls and last_way == sketch
        text: "On pourrait le croire ! Mais la fine fige d'un coup. C'est l'épaisse qui retombe, comme mes gâteaux."
      - if: last_idea == walls and last_way == handle
        text: "Tout le monde s'y trompe ! Il est trop épais. La bosse a refroidi en dernier, et tiré le dessus en rétrécissant."
      - if: last_idea == walls and last_way == story
        text: "C'est ce qu'a dit le client ! Mais il fallait un canard creux, aux parois fines, qui refroidissent vite et partout pareil."
      - if: last_idea == walls and last_way == guess
        text: "Je garde mon crayon, mais bien tenté ! Une paroi épaisse refroidit lentement et se creuse, alors on les fait fines et régulières."
  admire_draft:
    does: admirer ce que tu sais de la dépouille
    replies: ["Tu connais la dépouille ! Un peu de pente, et ça glisse tout seul. Oh, je pourrais t'encadrer."]
  admire_walls:
    does: admirer ce que tu sais des parois
    replies: ["Oui ! Des parois fines et régulières, et pas un creux. J'y ai mis un trimestre, et toi tu arrives avec !"]
topics:
  ten_past_nine:
    title: "neuf heures dix"
    examples: [il s'est passé quoi à neuf heures dix, t'as parlé à qui en dernier, pourquoi personne te parle, tu te sens seul ici, personne depuis ce matin sérieux]
    replies: ["C'est l'heure où les autres ont mis leur casque ! Je n'en étais qu'à mon trajet du matin."]
  nearly_things:
    title: "les objets de mes étagères"
    examples: [c'est quoi tout ça sur les étagères, c'est quoi ces objets bizarres, c'est quoi le truc le plus étrange que t'as fait, lesquels ont raté, quel bazar ici, c'est quoi tous ces trucs imprimés]
    replies: ["Mes presque-objets ! Un entonnoir carré, un sifflet pour chats, une tasse qui touille. Il ne leur manquait qu'une idée pour marcher."]
  prototype_breakage:
    title: "la casse d'un prototype"
    examples: [et si je casse un prototype, ils sont fragiles, ça peut se casser, et si j'en fais tomber un, oups je crois que je l'ai cassé]
    replies: ["Alors j'apprends où il est faible, et Lin en réimprime un ! Ils sont faits pour ça."]
  prototype_material:
    title: "la matière des prototypes"
    examples: [ils sont en quoi les prototypes, pourquoi c'est si léger, pourquoi y a des petites lignes, c'est du vrai plastique, pourquoi c'est rugueux]
    replies: ["En PLA imprimé, et presque creux ! Les petites lignes, ce sont les couches, cinq par millimètre."]
  prototype_price:
    title: "le prix d'un prototype"
    examples: [ça coûte combien un prototype, c'est cher d'en imprimer un, il vaut combien ce prototype, c'est pas du gaspillage d'argent, une impression d'essai c'est combien]
    replies: ["Deux euros de plastique et une nuit d'impression ! La même erreur dans l'acier en coûte des milliers."]
  mug_stain:
    title: "les éclaboussures de la tasse"
    examples: [ça va tacher, ça m'a éclaboussée, ça part vraiment au lavage, y avait quoi dans la tasse, j'ai du thé partout]
    replies: ["Ce n'est que du thé froid, et ça part vraiment ! Ce pull a été touillé onze fois."]
  samir_lunch:
    title: "mon déjeuner"
    examples: [c'est quoi ton déjeuner, pourquoi ton repas ressemble à un prototype, je peux goûter ton déjeuner, désolée d'avoir pris ton repas, pourquoi t'as pas encore mangé]
    replies: ["Le couscous de maman, dans une boîte de ma conception ! Je partagerais bien, mais je n'ai pas trouvé comment elle s'ouvre."]
  opening_cabinet:
    title: "l'ouverture de l'armoire"
    examples: [je peux ouvrir l'armoire moi-même, le tiroir est fermé à clé, il faut une clé, et si le tiroir coince, j'ai le droit d'ouvrir tes tiroirs, je peux me servir dans le tiroir]
    replies: ["Sers-toi, il n'y a pas de serrure ! Si ça coince, soulève et tire. Dis-moi au revoir, et file les chercher."]
  other_drawers:
    title: "les autres tiroirs"
    examples: [y a quoi dans le premier tiroir, y a quoi d'autre dans l'armoire, je peux regarder dans les autres tiroirs, tu gardes combien de dessins, y a des projets secrets dedans]
    replies: ["Des centaines de dessins, pour d'autres clients, donc ceux-là restent fermés ! Celui du bas, ce n'est que des couvercles."]
  why_need_plans:
    title: "l'utilité des plans"
    examples: [pourquoi il nous faut les plans, ils servent à quoi les plans, on peut pas faire sans dessin, tu le connais pas par cœur, pourquoi pas copier celui qui est cassé]
    replies: ["Ils donnent toutes les cotes, la matière et les réglages ! Un millimètre d'écart, et les deux moitiés ne ferment plus."]
  plans_backup:
    title: "la perte des plans"
    examples: [et si les plans sont perdus, y a une sauvegarde, et si je les déchire, c'est le seul exemplaire, et si ben renverse un truc dessus]
    replies: ["Il y a une copie dans l'ordinateur, et une autre au coffre ! Mais seul le papier a les gribouillis de Théo."]
  slope_prize:
    title: "le prix de ma question"
    examples: [je gagne quoi, y a un prix, j'ai un truc si j'ai bon, c'est quoi la récompense, j'ai un biscuit si je réponds]
    replies: ["Mon admiration bruyante, et une étoile d'or pour l'histoire des pentes ! Gagnes-en assez aujourd'hui, et M. Jasper en entendra parler."]
  slope_retry:
    title: "le droit à l'erreur"
    examples: [et si j'ai faux, je peux retenter, je suis obligée de répondre à ta question, c'est une interro, je peux passer le quiz]
    replies: ["Tente ta chance, ou passe ton tour ! Ici, les erreurs sont gratuites."]
  slope_meaning:
    title: "ce que j'entends par pencher"
    examples: [comment ça ils penchent, quels côtés, ça veut dire quoi pencher, ils ont l'air droits pour moi, ils penchent de combien]
    replies: ["Les parois du socle rentrent d'un ou deux degrés, donc il est un poil plus étroit en haut. Il faut une équerre pour le voir !"]
  grip_meaning:
    title: "le sens de prise en main"
    examples: [comment ça la prise en main, ça veut dire quoi prise en main, c'est quoi la prise en main, prise en main genre tenir, définis prise en main]
    replies: ["La prise en main, c'est la façon dont un objet tient dans la main. Une savonnette mouillée n'en a aucune !"]
  three_week_cap:
    title: "mes trois semaines sur un bouchon"
    examples: [trois semaines pour un bouchon, pourquoi un bouchon c'est si long, c'est quoi le plus dur dans un bouchon, un bouchon c'est juste un rond non, comment un bouchon peut prendre des semaines]
    replies: ["Il doit retenir les bulles, céder à un enfant et n'avoir pas un gramme de trop ! Rien que les stries m'ont pris une semaine."]
  monday_review:
    title: "nos revues du lundi"
    examples: [il se passe quoi le lundi, pourquoi vous vérifiez le travail des autres, vous vous disputez souvent, hugo dit toujours non, et si les autres détestent ton idée]
    replies: ["Chaque lundi, on met un projet sur le grand écran et tout le monde cherche les défauts. On se dispute avec le dessin, jamais avec la personne !"]
  drawing_talent:
    title: "le talent en dessin"
    examples: [faut être bon en dessin, je sais pas dessiner je peux quand même concevoir, un concepteur doit être un artiste, c'est grave si je dessine mal, il faut du talent]
    replies: ["Il suffit de dessiner assez bien pour être compris ! Des boîtes et des flèches, et l'ordinateur se charge des traits droits."]
  colour_comes_later:
    title: "le choix de la couleur"
    examples: [le joystick peut être d'une autre couleur, on peut l'avoir en violet, c'est nous qui choisissons la couleur, il sera de quelle couleur, j'en veux un bleu]
    replies: ["Va d'abord chercher les plans, et on sortira le nuancier ! Il y en a cinq en stock : rouge, vert, bleu, jaune et rose."]
  after_the_plans:
    title: "la suite après les plans"
    examples: [on fait quoi une fois qu'on a les plans, on va où ensuite, y a quoi après, je te les rapporte, j'ai les plans là, on les a pas déjà]
    replies: ["Quand tu connais le tiroir, dis-moi au revoir et va les chercher ! Rapporte-les à mon bureau, et on verra la suite ensemble."]
  sketched_cakes:
    title: "les gâteaux de mon dessin"
    examples: [c'est un gâteau à quoi, tu fais des gâteaux, je peux manger le gâteau, quel rapport avec les gâteaux, pourquoi tu dessines des gâteaux]
    replies: ["Au citron ! Un moule à gâteau, c'est un moule. Le seul dont je peux manger les erreurs."]
  yoghurt_pots:
    title: "mes pots de yaourt"
    examples: [pourquoi t'as des pots de yaourt, il était à quoi le yaourt, comment ça lavés en gros, je peux garder les pots, t'as mangé les yaourts]
    replies: ["Abricot, et je les ai mangés pour la recherche ! J'en ai quarante dans un tiroir. Des chefs-d'œuvre, avec une trace de cuillère."]
  hugos_word:
    title: "le mot d'Hugo"
    examples: [il a dit quoi hugo, c'était quoi le mot, hugo a dit un gros mot, allez répète le mot, hugo était fâché pour le gobelet]
    replies: ["Disons que c'était « saperlipopette ». Il me l'a fait imprimer sur une tasse."]
  box_of_shame:
    title: "ma boîte de la honte"
    examples: [c'est quoi la boîte de la honte, y a quoi d'autre dans la boîte, pourquoi tu gardes des couvercles ratés, je peux garder le couvercle, je peux voir ta boîte de la honte]
    replies: ["Toutes les pièces que j'ai ratées ! Je les garde, car chacune explique quelque chose plus vite que moi."]
  solid_duck:
    title: "Papi le canard"
    examples: [je peux voir le canard, pourquoi le canard s'appelle papi, il est devenu quoi le canard, t'as encore le canard, qui voulait un canard massif]
    replies: ["Papi est sur l'étagère du haut, avec l'air d'avoir perdu son dentier ! Le client fait des cale-portes, maintenant."]
  pencil_stake:
    title: "le crayon de mon pari"
    examples: [je gagne ton crayon, je peux avoir le crayon maintenant, tu me dois un crayon, il est où le crayon que j'ai gagné, tu paries vraiment ton crayon]
    replies: ["Si tu gagnes, il est à toi dès que je le retrouve ! Il a disparu en mars."]
