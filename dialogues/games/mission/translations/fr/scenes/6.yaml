title: La presse
place: Atelier presses
intro: >-
  Trois cents kilos d'acier se balancent au bout d'un palan sans savoir où aller. L'atelier
  compte vingt presses à injecter, de la taille d'un canapé à celle de la maison de Ben. Lucas
  aime que chaque chose ait sa place. Il doit demander à Melissa quelle machine reçoit ce moule.
outro:
  - if: press == small
    text: >-
      La presse 2 a la taille d'un canapé, et s'affaisse un peu sous le moule. « Mignonne », dit
      Ben. « Fuyarde », dit Melissa, qui boulonne quand même. Elle pense qu'on apprend mieux avec
      l'erreur dans la main.
  - if: press == giant
    text: >-
      La presse 20 a son propre escalier. Dedans, le moule a l'air d'un sucre dans un camion.
      « Énorme », souffle Lucas. Melissa ouvre une fenêtre, par précaution.
  - >-
    La presse 7 est verte, impeccable et coiffée d'un petit bonnet tricoté dont Melissa refuse
    de parler. Ben demande si elle peut faire des croque-monsieur. « Une fois », dit Melissa.
    Lucas ajoute la presse à sa liste et souligne deux fois.
part: Presse {press}
replies:
  greet:
    - Encore toi. Le moule est au crochet.
    - "{player}. On parle en marchant."
    - Toujours là. Bien. Baisse la tête.
    - "{player}. Vingt presses. N'en lèche aucune."
    - if: melissa_upset
      text: Toi. La grande bouche. Le moule est au crochet.
  quit:
    - Presse {press}. On s'y retrouve.
    - File. Par l'allée.
    - Bien. On bouge. Suis.
  help_done:
    - Tu as tout. Dis au revoir.
    - Rien ne manque. Dis au revoir et file.
    - if: >-
        (said(ask(handle_clamping)) and not (asked(handle_clamping.right) or
        asked(handle_clamping.wrong))) or (said(ask(sketch_clamping)) and not
        (asked(sketch_clamping.right) or asked(sketch_clamping.wrong))) or
        (said(ask(story_clamping)) and not (asked(story_clamping.right) or
        asked(story_clamping.wrong))) or (said(ask(handle_area)) and not (asked(handle_area.right)
        or asked(handle_area.wrong))) or (said(ask(sketch_area)) and not (asked(sketch_area.right)
        or asked(sketch_area.wrong))) or (said(ask(story_area)) and not (asked(story_area.right) or
        asked(story_area.wrong)))
      text: Devine, c'est gratuit. « Dis-m'en plus », et tu as un indice. Ou dis au revoir. Tu as tout.
goals:
  find_machine:
    title: Trouver la machine
    topic: la bonne machine
    hints:
      - Demande-moi quelle machine utiliser.
      - Il faut une presse pour ce moule, alors demande laquelle.
      - Vingt machines ici, alors demande laquelle est la tienne.
    replies:
      - Presse 7. 80 tonnes de force de fermeture. Obligé. Le plastique entre assez fort pour rouvrir le moule.
      - La 7. 80 tonnes de force de fermeture. Environ treize éléphants. Trop peu, et le plastique fuit par le joint.
      - Presse 7. La vis fond le plastique et l'injecte. La fermeture tient le moule, 80 tonnes. Grosse pièce, grosse presse. La tienne est petite.
      - La presse 7 lui va. 80 tonnes de force de fermeture. Assez pour tenir le moule fermé, et pas plus qu'il ne faut.
    brief:
      - Prends la presse 7. Elle serre à 80 tonnes.
    again:
      - La 7 convient. 80 tonnes. Déjà dit.
    more:
      - Fermer. Injecter. Maintenir. Refroidir. Ouvrir. Éjecter. Un cycle. Trente secondes. Surtout à refroidir.
      - Trop petite, le moule fuit. Trop grosse, le plastique attend dans le fourreau et cuit.
    examples:
      - Quelle machine faut-il utiliser ?
      - quelle presse
      - machine
      - il va où le moule
      - quelle machine prend ce moule
      - elle est ou la presse a injecter
      - il nous faut une machine pour le moule
      - c laquelle notre machine
      - ya une presse de libre
      - on met le moule dans quoi
      - trouver la machine
      - montre moi la bonne presse
      - c koi le numero de la presse
      - je cherche la machine à mouler
      - la machien stp
      - laquelle fabrique le joystick
      - on peut prendre la grosse la ?
      - on l'installe où
      - tu sais quelle machine convient
      - ok j'ai le moule quelle machine mtn
      - faut que je trouve la presse
      - on a besoin de quelle presse
      - C'EST LAQUELLE
      - on emmène ce moule où
      - aide moi a trouver la machine
      - vous pouvez m'indiquer la machine pour le j-42
      - ya trop de machines je prends laquelle
      - ou est la press
      - quelle bécane fait le moulage
      - emmène nous à la machine
      - presse d'injection ?
      - kel machine est dispo
      - on le monte sur quoi ce truc
      - j'aimerais savoir sur quelle presse ça tourne
      - parle moi de la machine qu'on va utiliser
      - wesh on est sur quelle machine
      - laquelle de ces presses est pour nous
      - je branche le moule où
      - c'est quoi qui va injecter le plastique
      - c'est cette machine ou celle-là
      - je vois pas quelle machine c'est
      - il faut une presse de quelle taille
      - notre machine c'est quel numéro
      - on a le moule, il va où
      - on le fait tourner sur laquelle
      - conduis-nous à la presse
      - on se sert de quel appareil
      - où est la machine pour le joystick
questions:
  which_press:
    does: faire choisir la presse
    asks:
      - Trois sont libres. La petite 2. La 7. La géante, la 20. Ton joystick, ton choix. Laquelle ?
    more:
      - La 2 serre à 25 tonnes. La 7 à 80. La 20 à 1 000. Ton moule en demande 80.
      - La petite fuit au joint. La géante cuit le plastique. La 7, ni l'un ni l'autre.
    answers:
      seven:
        does: choisit la presse 7
        examples: [7, sept, la 7, presse 7, celle du milieu, celle que tu as dit, celle de 80 tonnes, finalement mets la sept, change pour la 7, bon je prends la 7, non attends plutôt la 7, va pour la 7]
      small:
        does: choisit la presse 2
        examples: [2, deux, la 2, presse 2, la petite, la plus petite, celle comme un canapé, la petite mignonne, bon je prends la 2, va pour la 2]
      giant:
        does: choisit la presse 20
        examples: [20, vingt, la 20, presse 20, la géante, la grosse, la plus grosse, celle comme une maison, l'énorme, bon je prends la 20, va pour la 20]
      unsure:
        does: ne choisit pas
        examples: [je sais pas, aucune idée, choisis toi, n'importe laquelle, c'est laquelle la mieux]
  handle_clamping:
    does: tendre une boîte à tenir fermée
    asks:
      - Bac à rebuts. Boîte à savon, ballon dedans. Tiens le couvercle. Je gonfle. Tu sens ? Le plastique fait pareil au moule, et la presse, c'est toi. Pour gagner, tu pousses plus fort que le ballon, ou plus doucement ?
    brief:
      - Le plastique ouvre le moule, comme un ballon dans une boîte. La presse doit pousser plus fort que lui, ou plus doucement ?
    more:
      - Bras de fer. Le couvercle va dans le sens du gagnant.
    answers:
      right:
        does: trouve la réponse
        examples: [plus fort, je pousse plus fort, fort, plus de force, serrer plus, plus fort que le ballon, faut pousser plus que lui, le premier, la première]
      wrong:
        does: se trompe
        examples: [plus doucement, doucement, moins fort, moins, plus doux, je lâche, le deuxième, la deuxième, le second, le dernier, la dernière, aucune idée, je sais pas, jsp]
  sketch_clamping:
    does: dessiner les forces sur un moule
    asks:
      - "Craie. Par terre. Le moule, de profil. Flèches vers dehors : le plastique, 60 tonnes. Flèches vers dedans : la presse, 40. Bras de fer. Le moule reste fermé, s'ouvre et fuit, ou s'écrase ?"
    brief:
      - Le plastique pousse à 60 tonnes. La presse tient à 40. Le moule reste fermé, s'ouvre et fuit, ou s'écrase ?
    more:
      - Soixante d'un côté. Quarante de l'autre. Le plus gros nombre gagne.
    answers:
      right:
        does: trouve la réponse
        examples: [s'ouvre, il s'ouvre, fuit, ça fuit, il s'ouvre et fuit, ouvert, une fuite, le plastique gagne, le plastique écarte les moitiés, le deuxième, la deuxième, le second, celui du milieu]
      wrong:
        does: se trompe
        examples: [fermé, reste fermé, il reste fermé, s'écrase, il s'écrase, écrasé, rien, le premier, la première, le troisième, la troisième, le dernier, la dernière, aucune idée, je sais pas, jsp]
  story_clamping:
    does: raconter l'apprenti et le moule mal serré
    asks:
      - Un apprenti a baissé le serrage. Pour économiser le courant. Toutes les pièces sont sorties en tutu. Quelque chose a ouvert ce moule. L'eau, un ressort, ou le plastique ?
    brief:
      - Mal serré, un moule s'ouvre et fuit. Qui le force ? L'eau, un ressort, ou le plastique ?
    more:
      - Demande-toi en quoi est le tutu. Et comment il est sorti.
    answers:
      right:
        does: trouve la réponse
        examples: [plastique, le plastique, la matière, la pression, le plastique chaud, le plastique a poussé dessus, c'est le plastique qui entre, le troisième, la troisième, le dernier, la dernière]
      wrong:
        does: se trompe
        examples: [l'eau, eau, un ressort, le ressort, l'air, l'apprenti, le premier, la première, le deuxième, la deuxième, le second, celui du milieu, aucune idée, je sais pas, jsp]
  handle_area:
    does: tendre un sous-verre et un plateau
    asks:
      - Bac à rebuts. Un sous-verre. Un plateau. Un dans chaque main. Dans le moule, le plastique poussait autant sur chaque centimètre carré. Lequel a demandé la presse la plus forte ? Sous-verre, plateau, ou pareil ?
    brief:
      - Le plastique pousse sur chaque centimètre carré. Qui demande la presse la plus forte ? Sous-verre, plateau, ou pareil ?
    more:
      - Compte combien de sous-verres tiennent sur le plateau. Chacun pousse.
    answers:
      right:
        does: trouve la réponse
        examples: [plateau, le plateau, le grand, le plus grand, le plus large, le gros, le plateau parce qu'il a plus de surface, le deuxième, la deuxième, le second, celui du milieu]
      wrong:
        does: se trompe
        examples: [sous-verre, le sous-verre, le verre, pareil, aucune différence, la même chose, le petit, le premier, la première, le troisième, la troisième, le dernier, la dernière, aucune idée, je sais pas, jsp]
  sketch_area:
    does: dessiner comment la force suit la surface
    asks:
      - Craie. Un couvercle, 10 carreaux. Le plastique pousse une demi-tonne par carreau. Total, 5 tonnes. Maintenant un plus large. 30 carreaux. Pousse ton pied. Ça fait combien ? Toujours 5 tonnes, 10, ou 15 ?
    brief:
      - "Le plastique pousse 5 tonnes sur un couvercle de 10 carreaux. Sur 30 carreaux : 5 tonnes, 10, ou 15 ?"
    more:
      - Trois fois plus de carreaux. Chacun pousse toujours sa demi-tonne.
    answers:
      right:
        does: trouve la réponse
        examples: [15, quinze, 15 tonnes, le triple, triple, trois fois plus, trois fois plus de force, le troisième, la troisième, le dernier, la dernière]
      wrong:
        does: se trompe
        examples: [5, toujours 5, 5 tonnes, 10, 10 tonnes, pareil, le double, 30, le premier, la première, le deuxième, la deuxième, le second, celui du milieu, aucune idée, je sais pas, jsp]
  story_area:
    does: raconter l'apprenti et les assiettes
    asks:
      - Un apprenti moulait des soucoupes, sans fuite. Il passe aux assiettes, même serrage. Ça fuit de partout. Pourquoi ? Elles sont plus larges, plus brillantes, ou pas de chance ?
    brief:
      - Le même serrage tient pour une soucoupe et fuit pour une assiette. Elle est plus large, plus brillante, ou pas de chance ?
    more:
      - Même vent. Un mouchoir, puis une voile. Lequel te renverse ?
    answers:
      right:
        does: trouve la réponse
        examples: [plus larges, larges, plus large, plus grandes, plus grand, plus de surface, la taille, le plastique pousse sur plus de surface, le premier, la première]
      wrong:
        does: se trompe
        examples: [plus brillantes, brillantes, brillant, pas de chance, la malchance, le hasard, le deuxième, la deuxième, le second, celui du milieu, le troisième, la troisième, le dernier, la dernière, aucune idée, je sais pas, jsp]
hears:
  states_clamping:
    does: dit que la presse doit tenir le moule fermé
    examples:
      - le plastique pousse sur le moule donc la presse le tient fermé
      - la presse doit pousser plus fort que le plastique
      - je sais que la presse garde le moule fermé contre la pression
      - si on serre pas assez le plastique ouvre le moule
      - les tonnes servent à empêcher le moule de s'ouvrir
      - ça serre les moitiés pour que rien ne fuie
      - la force de fermeture doit battre la poussée du plastique
      - la matière essaie d'écarter les moitiés
      - faut toute cette force pour garder le moule fermé
      - la machine le tient fermé sinon le plastique gicle
  states_area:
    does: dit qu'une pièce plus large demande une presse plus forte
    examples:
      - une pièce plus large demande une presse plus forte
      - plus de surface ça fait plus de force
      - plus la pièce est grande plus le plastique pousse
      - la force c'est la pression fois la surface
      - je sais que les grandes pièces demandent plus de tonnes
      - la force de fermeture dépend de la surface de la pièce
      - le double de surface demande le double de force
      - un couvercle de poubelle demande plus de serrage car il est plus large
      - une pièce étroite demande moins de force
      - plus ya de surface plus faut serrer
acts:
  praise:
    does: approuver le choix
    replies:
      - La 7. Tu as écouté. C'est rare.
      - if: not told(find_machine)
        text: La 7. Bien deviné. Deviner, c'est pas savoir. Demande-moi quelle machine convient.
  warn:
    does: prévenir, puis laisser faire l'erreur
    replies:
      - if: press == small and told(find_machine)
        text: La 2. 25 tonnes. Ça fuira au joint. Change, ou dis au revoir et tu verras.
      - if: press == giant and told(find_machine)
        text: La 20. 1 000 tonnes. Le plastique va attendre et cuire. Change, ou dis au revoir et tu verras.
      - Mauvais choix. Recommence.
      - if: press == small and not told(find_machine)
        text: La 2. Noté. 25 tonnes seulement, ça fuira. Demande-moi quelle machine convient.
      - if: press == giant and not told(find_machine)
        text: La 20. Noté. Bien trop grosse, le plastique va cuire. Demande-moi quelle machine convient.
    more:
      - Une petite presse tient pas le moule fermé. Une grosse garde trop de plastique, trop longtemps. La 7 convient.
  nudge:
    does: mettre sur la voie
    replies:
      - 2, 7 ou 20. Il faut 80 tonnes. Une seule les a tout juste. Ça rime avec chaussette.
  confirm_idea:
    does: confirmer l'idée en une phrase
    replies:
      - Exact. Le plastique pousse pour ouvrir le moule. La presse doit pousser plus fort. C'est la force de fermeture.
      - if: asked(handle_area.right) or asked(sketch_area.right) or asked(story_area.right)
        text: Exact. Pièce plus large, plus de poussée, presse plus forte. Je choisis comme ça. Toi aussi, maintenant. Inquiétant.
  excuse_miss:
    does: excuser une erreur
    replies:
      - Non. Mais rien de cassé.
      - Pas ça. Je l'ai ratée aussi, une fois.
      - Non. Ça coûte moins cher ici que sur une presse.
      - if: >-
          asked(handle_clamping.wrong) and asked(sketch_clamping.wrong) and
          asked(story_clamping.wrong) and not (said(ask(handle_area)) or said(ask(sketch_area)) or
          said(ask(story_area)))
        text: "Non. Cadeau : le plastique pousse pour ouvrir le moule, donc la presse doit pousser plus fort."
      - if: asked(handle_area.wrong) and asked(sketch_area.wrong) and asked(story_area.wrong)
        text: Non. Tout le monde se fait avoir. Pièce plus large, plus de surface à pousser. Donc, presse plus forte.
  approve:
    does: saluer ce que le joueur sait déjà
    replies:
      - Exact. Et j'avais rien demandé. Ça, c'est ma tête ravie.
      - Oui. Exactement ça. J'économise de la craie. Bien.
topics:
  presses_compared:
    title: la différence entre les trois presses
    examples: [c quoi la différence entre les presses, c'est quoi la différence, compare la 2 la 7 et la 20, elles ont quoi de différent, c pas les mêmes les trois]
    replies: ["La poigne. La 2 serre à 25 tonnes, la 7 à 80, la 20 à 1 000. Ton moule en demande 80."]
  press_recommended:
    title: la presse que je prendrais
    examples: [tu prendrais quelle presse, laquelle est la meilleure, tu conseilles quoi, tu ferais quoi toi, c quoi le choix le plus sûr, tu partirais sur laquelle, à ma place tu choisis quoi]
    replies: [La 7. Bonne taille. Rien à voir avec le bonnet.]
  why_not_press_2:
    title: ce qui cloche avec la petite presse
    examples: [pk pas la petite, elle a quoi la presse 2, il se passe quoi si je prends la petite, la petite presse marcherait, le joystick est petit alors pk pas la 2]
    replies: ["25 tonnes. Le plastique pousse plus fort. Le moule bâille, ça fuit. Joystick à froufrous."]
  why_not_press_20:
    title: ce qui cloche avec la presse géante
    examples: [pk pas la grosse, elle a quoi la presse 20, il se passe quoi si je prends la géante, plus gros c pas mieux, pk le plastique cuirait, ça fait quoi du plastique cuit, c grave si le plastique cuit]
    replies: ["Fourreau énorme, pièce minuscule. Le plastique fait la queue au chaud. Sort marron et fragile."]
  why_press_7_fits:
    title: pourquoi la presse 7 convient
    examples: [pourquoi la 7, pk celle-là, elle a quoi de bien la sept, comment tu sais qu'il faut 80 tonnes, pk celle du milieu est la bonne]
    replies: [Surface de la pièce fois pression du plastique. Plus une marge. Ça fait 80 tonnes. La 7 en a 80.]
  presses_taken:
    title: les presses occupées
    examples: [je peux avoir la presse 5, et la 13 alors, pk y en a que trois de libres, on peut prendre une autre que ces trois, je veux la presse 10, elles font quoi les autres presses]
    replies: ["Seules la 2, la 7 et la 20 sont libres. Les autres bossent. Bouchons, peignes, morceaux de voiture."]
  presses_all_three:
    title: prendre plusieurs presses
    examples: [on peut prendre les trois, on peut utiliser deux presses à la fois, pk pas les essayer toutes, on fait une course de presses, ça irait plus vite avec plusieurs machines]
    replies: ["Un moule. Donc une presse. Un moule, ça se découpe pas en tranches."]
  press_rethink:
    title: changer d'avis sur la presse
    examples: [je peux changer d'avis, c trop tard pour changer de presse, je peux rechoisir, mon choix est définitif, je peux annuler]
    replies: ["Tu peux changer jusqu'à l'au revoir. Dis le numéro. Après, c'est boulonné."]
  press_your_call:
    title: pourquoi c'est toi qui choisis
    examples: [pk c'est à moi de choisir, pourquoi c mon choix, c toi l'experte pk tu me demandes, tu me laisserais vraiment me tromper, pk laisser un ado décider]
    replies: ["Je te le dis, tu oublies. Tu choisis, tu retiens. Au pire, on gâche une tasse de plastique."]
  press_stakes:
    title: l'importance de la presse
    examples: [ça change quelque chose la presse, et si je prends la mauvaise presse, une mauvaise presse c grave pour théo, je peux perdre si je me trompe, la presse change le joystick]
    replies: ["Ça compte. Mauvaise presse, mauvaise coque. Mauvaise coque, mauvais pilotage. Serge le verra."]
  press_chosen:
    title: la presse notée sur ta liste
    examples: [j'ai pris quelle presse, j'ai choisi quoi déjà, rappelle-moi ma presse, c quelle presse qui est notée, on a laquelle là]
    replies: ["Presse {press} sur la liste. Elle y reste, sauf si tu en dis une autre."]
  press_fastest:
    title: la presse la plus rapide
    examples: [quelle presse est la plus rapide, la grosse va plus vite, laquelle est la plus speed, la petite est lente, on gagnerait du temps avec la 20]
    replies: ["C'est le refroidissement qui décide, pas la taille. La géante est la plus lente. Plus d'acier à bouger."]
  press_7_dimensions:
    title: la taille de la presse 7
    examples: [elle est grande comment la 7, elle est grande comment, notre machine fait quelle longueur, la sept rentre dans ma chambre, celle du milieu fait quelle taille]
    replies: [Quatre mètres de long. Une camionnette. En mieux entretenu.]
  press_own_weight:
    title: le poids d'une presse
    examples: [la presse pèse combien, elle pèse combien, la 7 pèse 80 tonnes, c quoi le poids de la géante, la machine peut traverser le sol, donc la géante pèse 1000 tonnes, les tonnes c son poids]
    replies: ["La 7 pèse quatre tonnes. Les 80, c'est sa poigne. La géante en pèse soixante. Sol en béton épais."]
  press_elephants:
    title: les treize éléphants
    examples: [pk des éléphants, treize éléphants sérieux, la 20 ça fait combien d'éléphants, ça pèse combien un éléphant, elle est plus forte qu'un éléphant]
    replies: ["Un éléphant, six tonnes. La 2 en vaut quatre. La 7, treize. La 20, environ 170."]
  mould_join_leak:
    title: la fuite au joint
    examples: [c quoi le joint, ça fuirait où, comment ça fuir, comment du plastique peut ouvrir de l'acier, pk le plastique déborde]
    replies: ["Le joint, c'est là où les deux moitiés se touchent. Le plastique entre sous forte pression. Poigne faible, ça s'écarte d'un cheveu, il file."]
  press_eleven_rhyme:
    title: la rime
    examples: [qu'est-ce qui rime avec chaussette, c une devinette, chaussette mdr, j'ai pas compris la rime, c'était un poème]
    replies: [Sept. Chaussette. Mon seul poème. Ça m'a vidée.]
  press_20_stairs:
    title: l'escalier de la géante
    examples: [pk la 20 a un escalier, je peux monter l'escalier de la géante, y a quoi en haut de la grosse presse, je peux voir la géante de près, une machine avec son escalier]
    replies: [L'escalier mène à la trémie. Réservé au personnel. Tu peux admirer depuis l'allée.]
  press_20_delivery:
    title: l'arrivée de la géante
    examples: [comment la géante est entrée ici, elle a été livrée comment, comment on déplace une presse, la 20 passait par la porte, ils ont construit l'usine autour]
    replies: ["En morceaux. Trois camions, une grue. On a enlevé un mur. On l'a remis."]
  press_builders:
    title: les fabricants de presses
    examples: [qui fabrique les presses, elle a été construite où, c quelle marque la 7, c toi qui as construit les machines, ça s'achète où une presse]
    replies: [Des constructeurs. Surtout à l'étranger. Manuels plus épais que toi.]
  press_green_paint:
    title: le vert de la presse 7
    examples: [pk la 7 est verte, pk elle est verte, les presses sont de quelle couleur, on peut repeindre la machine, jolie la machine verte]
    replies: [Livrée verte. Les autres sont grises ou bleues. Elles restent comme elles sont.]
  press_7_age:
    title: l'âge de la presse 7
    examples: [elle a quel âge la 7, elle a quel âge, notre machine est neuve, quelle presse est la plus vieille, elle est pas un peu vieille la sept]
    replies: [La 7 a vingt-deux ans. La doyenne. Tourne comme une neuve. J'y veille.]
  press_whereabouts:
    title: où sont les presses libres
    examples: [elle est où la 7, c'est loin, c par où la géante, comment je reconnais la sept, elle est où la petite presse]
    replies: ["Dans l'ordre, le long de l'allée. La 2 près de la porte. La 7, c'est la verte. La 20, le mur du fond. En entier."]
  press_bolt_help:
    title: aider à monter le moule
    examples: [je peux aider à le boulonner, je peux serrer les boulons, laisse-moi monter le moule, on peut t'aider à installer le moule, je peux me rendre utile]
    replies: ["Non. Les boulons, c'est moi. Toi, tu auras la fiche de réglage. Prévois un stylo."]
  press_photo:
    title: une photo des presses
    examples: [je peux prendre la presse en photo, je peux la filmer, un selfie avec la géante, je peux photographier la 7, je peux filmer les machines]
    replies: ["Les trois libres, oui. Depuis l'allée. Pas celles qui tournent. Secrets des clients."]
  press_take_home:
    title: emporter une presse
    examples: [je peux garder la petite presse, je peux l'emporter, je veux une presse dans mon garage, théo peut avoir une presse, tu nous prêtes la 2]
    replies: [Non. La plus petite pèse plus d'une tonne. Et Théo l'améliorerait.]
  press_nickname:
    title: baptiser la presse
    examples: [je peux donner un nom à la presse, on peut l'appeler bob, on donne un surnom à notre machine, je peux coller un sticker sur la presse, je peux écrire mon nom sur la machine]
    replies: [Appelle-la comme tu veux. Dans ta tête. Ni autocollant ni feutre. Elle répond à son numéro.]
  mould_on_hook:
    title: le moule au crochet
    examples: [quel crochet, il peut rester pendu longtemps, le moule pend juste comme ça, le moule tient comment à la chaîne, pk il est encore suspendu, ça craint pas qu'il pende là, on peut le laisser en l'air]
    replies: [Le crochet du palan. Passé dans un anneau vissé au moule. Le frein le tient. Traîne pas quand même.]
  mind_your_head:
    title: attention à la tête
    examples: [pk attention à ma tête, il me faut un casque, je peux avoir un casque de chantier, qu'est-ce qui peut me cogner la tête, on devrait pas porter des casques]
    replies: ["Crochets et tuyaux à hauteur de tête, près des presses. Dans l'allée, pas besoin de casque. Ça arrêterait pas un moule."]
  press_lick_story:
    title: pourquoi j'ai dit de ne pas les lécher
    examples: [quelqu'un a déjà léché une presse, pk je lécherais une machine, qui en a léché une, j'allais pas la lécher, bizarre comme consigne]
    replies: ["Derrière chaque règle, y a quelqu'un. J'aimais pas comment Ben les regardait."]
  press_world_record:
    title: les plus grosses presses du monde
    examples: [c quoi la plus grosse presse du monde, y a plus gros que la 20, ça peut être gros jusqu'où, 1000 tonnes c le record, une presse peut faire un bateau entier]
    replies: ["Les plus grosses dépassent 8 000 tonnes. Bacs géants, grosses cuves. Notre 20 serait leur petite."]
  press_giant_joystick:
    title: si une grosse presse fait un gros joystick
    examples: [la géante ferait un joystick géant, une plus grosse presse le fait plus gros, la 2 ferait un mini joystick, le joystick est plus solide avec la grosse, c la machine qui décide la taille]
    replies: ["La forme et la taille, c'est le moule. La presse remplit, c'est tout. Plus de tonnes n'ajoute rien."]
  press_what_next:
    title: la suite après le choix de la presse
    examples: [il se passe quoi après, on fait quoi maintenant, c quoi la prochaine étape, et ensuite, on va où quand j'ai choisi]
    replies: ["Presse choisie, je boulonne le moule. Tu remplis la fiche de réglage. Ensuite, le plastique."]
  press_only_asking:
    title: demander sans choisir
    examples: [je demandais juste, c'était pas ma réponse, j'ai pas choisi celle-là, j'ai pas encore décidé, note pas ça]
    replies: ["Rien n'est boulonné. La liste dit presse {press}. Dis-en une autre, je change."]
  press_force_small_part:
    title: pourquoi tant de force pour une petite pièce
    examples: [80 tonnes pour un petit joystick, pk autant de force, c pas un peu exagéré, tous ces éléphants pour un si petit truc, pk faut serrer si fort]
    replies: [Le plastique entre à des centaines de fois la pression d'un pneu. Pousse partout dans le moule. Ça fait des tonnes.]
  lesson_apprentice:
    title: mon ancien apprenti
    examples: [c'était qui l'apprenti, il est devenu quoi ton apprenti, il s'est fait virer, il s'appelle comment l'apprenti, elle est vraie cette histoire, il travaille encore ici]
    replies: ["Kévin. A ébarbé les pièces à la main, tout l'après-midi. Jamais recommencé. Bon régleur, maintenant."]
  lesson_scrap_bin:
    title: le bac à rebuts
    examples: [c quoi le bac à rebuts, ya quoi d'autre dans le bac, pourquoi c'était dans le bac, c'est quoi un rebut, je peux prendre un truc dans le bac]
    replies: ["Des ratés et de vieux outils. Tout est froid, rien ne coupe. Le meilleur prof d'ici. Tu regardes, puis ça y retourne."]
  lesson_drawing:
    title: mes dessins
    examples: [pourquoi tu dessines par terre, pourquoi de la craie, pourquoi dessiner avec de la graisse, t'as pas de papier, t'as le droit de dessiner là, qui nettoie le dessin]
    replies: [Le papier s'envole. Le sol et l'acier restent. J'essuie après. La critique me remercie.]
  lesson_reason:
    title: pourquoi je pose des questions
    examples: [pourquoi toutes ces questions, pk tu m'interroges encore, je peux passer les questions, c'est un cours ou quoi, il reste combien de questions]
    replies: ["Deux choses à savoir ici. Pas de note. Réponds, ou dis au revoir quand tu as ce qu'il te faut."]
  box_balloon:
    title: le ballon dans la boîte
    examples: [pourquoi t'as un ballon, le ballon va éclater, je peux garder le ballon, elle vient d'où la pompe, c quoi une boîte à savon]
    replies: ["Le ballon, c'est l'anniversaire de Samir. La pompe, un vélo. La boîte, du savon, les bons jours. Ça n'éclate pas. J'arrête avant."]
  part_tutu:
    title: le tutu
    examples: [quel tutu, c quoi un tutu, pourquoi un tutu, comment une pièce peut être en tutu, comment ça en tutu]
    replies: ["Une fine jupe de plastique, tout autour du joint. Comme une danseuse. Le vrai nom, c'est bavure."]
  coaster_and_tray:
    title: le sous-verre et le plateau
    examples: [c quoi un sous-verre, je peux garder le plateau, il a quoi ce plateau, vous faites des plateaux ici, c quoi une soucoupe]
    replies: ["Le sous-verre va sous un verre. La soucoupe, sous une tasse. Le plateau, sous le tout. Ceux-là sont rayés. Retour au bac."]
  chalk_squares:
    title: les carreaux à la craie
    examples: [c quoi les carreaux, ça fait quelle taille un carreau, c quoi un centimètre carré, une demi tonne sur un carreau sérieux, pourquoi des carreaux]
    replies: ["Un centimètre carré chacun. Un ongle. Dessiné en grand. Et oui, jusqu'à une demi-tonne là-dessus."]
