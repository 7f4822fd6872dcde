title: Les composants
place: Finition
intro: >-
  L'atelier de finition a des lampes vives, une radio et un bon millier de petits tiroirs. La
  coque a besoin d'entrailles, et Théo en est à sa dernière vie. Sophia ne prête jamais ses
  outils aux inconnus. Julie doit donc découvrir deux choses : où sont les composants
  électroniques, et quel est le métier de Sophia.
outro: >-
  Julie clipse la carte, loge les interrupteurs et passe le câble, tandis que Sophia garde
  fermement les mains dans le dos. Clic. Clic. Un petit voyant rouge s'allume. Ça marche ! Sur
  le téléphone, Théo est arrivé à la porte du Roi des Oies et s'efforce d'avoir l'air attendu.
part: Électronique
replies:
  greet:
    - Bonjour, moi c'est Sophia ! Oh, {player}, c'est vous qui avez moulé ça ? Une merveille !
    - L'équipe de secours ! Je suis Sophia. Viens dans la lumière, {player}, que j'admire cette coque.
    - Bienvenue à la finition ! Moi, c'est Sophia. Serge a dit « acceptable » ? Il a dû adorer !
    - Bonjour, {player} ! Moi, c'est Sophia.
    - if: press != seven or heat != right or plastic != abs
      text: Bonjour, moi c'est Sophia ! Oh, cette coque. Elle a... tellement de personnalité !
    - if: remoulded and not (press != seven or heat != right or plastic != abs)
      text: Moi, c'est Sophia ! Il paraît que vous avez recommencé pour bien faire. J'adore ça !
  quit:
    - Mets ton bracelet antistatique, {player}, et en piste. C'est toi qui vas le monter !
    - Aux tiroirs, mon chou ! Crie si quelque chose fait « dzoing ».
    - Vas-y, {player} ! Tu as la main pour ça, je le sens.
  help_done:
    - Tu as tout ! Dis au revoir quand tu veux, et la tête haute.
    - if: said(ask(static)) and not asked(static.right) and not said(reveal)
      text: Pour mon test, ça se porte comme une montre ! Ou dis au revoir, tu as tout ce qu'il faut.
goals:
  find_components:
    title: Trouver les composants
    topic: les composants électroniques
    hints:
      - Cette coque est toute vide, alors demande-moi où sont les composants !
      - Essaie de me demander où trouver l'électronique.
      - Un joystick, il faut que ça clique, alors demande-moi les pièces qui vont dedans !
    replies:
      - "Carte électronique, interrupteurs et câble : tout est dans les tiroirs antistatiques ! Mets d'abord un bracelet de mise à la terre. Une étincelle trop faible pour que tu la sentes peut griller une puce, et ce serait dommage, si près du but."
      - Dans les tiroirs antistatiques, mon chou ! Des interrupteurs pour sentir bouger le manche, une carte électronique pour en faire des signaux, un câble pour les transmettre. Les nerfs, le cerveau et la voix !
      - "Ouvre les tiroirs antistatiques : une carte électronique, les interrupteurs et un câble. Ces tiroirs évacuent l'électricité statique, celle qui fait crépiter ton pull. Tiens la carte par les bords, comme une photo. Tu vas faire ça très bien !"
      - La carte électronique, les interrupteurs et le câble sont dans les tiroirs antistatiques. Mets un bracelet avant de les ouvrir, pour que ton électricité statique n'abîme pas la puce.
      - "Carte, interrupteurs et câble sont dans les tiroirs antistatiques ! Bracelet d'abord, sinon c'est puce grillée au goûter."
    brief:
      - Dans les tiroirs antistatiques. Bracelet d'abord !
    again:
      - "Au même endroit, mon chou : les tiroirs antistatiques. Carte, interrupteurs et câble !"
    more:
      - "Quatre interrupteurs entourent le manche : haut, bas, gauche, droite. En diagonale, deux cliquent à la fois !"
      - La puce les interroge plus de cent fois par seconde, et envoie les nouvelles par le câble.
    examples:
      - Où sont les composants ?
      - il nous faut l'électronique
      - composants
      - je trouve ou les pièces qui vont dedans
      - t'as des boutons et des fils
      - elle est où la carte électronique
      - on met koi dans le joystick
      - les interrupteurs sont dans quel tiroir
      - les composan stp
      - j'ai besoin d'un cable
      - la coque est vide il faut l'intérieur
      - on peut avoir les trucs electroniques
      - tu ranges ou les puces
      - je cherche le circuit imprimé
      - il faut quelles pièces pour que ça marche
      - aide moi a trouver les composants
      - t'as de quoi mettre dedans
      - l'electronique ?
      - ou son les pieces
      - file les entrailles de la manette
      - pourriez-vous me montrer où sont les câbles
      - il nous manque les boutons
      - OÙ SONT LES PIÈCES
      - ya quoi dans tous ces tiroirs
      - jme demandais où sont rangés les interrupteurs
      - il faut quoi pour l'assembler
      - trouver conposants
      - ça marche pas encore il manque quoi
      - on vient pour les pièces électroniques
      - t'aurais un circuit en rab
      - où récupérer les éléments internes
      - besoin de la carte mere et tout
      - comment on se procure l'électronique
      - jpeux prendre les pièces de la manette
      - faut quels composants
      - wesh ils sont ou les fils
      - on met quoi dans la coque
      - où est ce qui le fait fonctionner
      - il nous manque les bouts électriques
      - je vois pas les interrupteurs
      - t'as la carte et le câble
      - il faut quelles autres pièces au joystick
      - vous stockez où les boutons
      - il nous faut le reste des éléments
      - où sont les vis et les ressorts
      - l'électronique est dans quelle boîte
      - il faut quoi pour le monter
  job:
    title: Le métier de Sophia
    topic: mon métier
    hints:
      - Demande-moi ce que je fais ici, j'adore cette question !
      - "Faisons connaissance : pose-moi une question sur mon métier !"
      - Essaie de me demander en quoi consiste mon travail.
    replies:
      - Je dirige l'assemblage et la finition ! Mon équipe transforme des pièces toutes nues en objets qui font envie. J'ai débuté à cet établi à dix-huit ans, et je dis encore bonjour à nos produits dans les magasins.
      - Je suis responsable de l'assemblage et de la finition. Je choisis l'ordre de montage, je forme l'équipe et je vérifie le résultat. Nos mains sont les dernières à toucher un produit avant les tiennes !
      - "Je mène l'équipe d'assemblage et de finition : douze personnes, et pas une vis de travers. Il faut de la patience, de l'œil et la main sûre. Tout s'apprend ! Ma première semaine, j'ai collé ma manche à cet établi."
      - Je suis responsable de l'assemblage et de la finition. Je prévois le montage de chaque produit, je l'apprends à mes douze collègues, et je vérifie tout avant l'emballage.
    brief:
      - Je dirige l'assemblage et la finition !
    again:
      - Toujours responsable de l'assemblage et de la finition, et toujours ravie !
    more:
      - Mon astuce préférée, ce sont les pièces qui ne rentrent que dans le bon sens. Impossible de se tromper !
    examples:
      - Quel est ton métier ?
      - tu fais quoi
      - c koi ton taf
      - métier
      - parle moi de ton travail
      - c'est quoi ton rôle
      - c toi la cheffe ici ?
      - vous faites quoi dans la vie
      - t'aimes ton boulot
      - raconte une journée normale
      - t responsable de quoi
      - j'aimerais savoir en quoi consiste votre métier
      - c comment de bosser à la finition
      - ton metié
      - t ki et tu fais koi
      - votre profession ?
      - comment t'as eu ce poste
      - ça fait quoi une assembleuse
      - il est cool ton job ?
      - c'est quoi tes missions
      - tu sers a quoi ici sophia
      - TU FAIS QUOI DE TES JOURNÉES
      - jme demande quelle est ta carrière
      - tu bosses comme quoi
      - explique ta fonction
      - tu fais ça depuis longtemps
      - c quoi ton poste
      - parle nous de ton savoir-faire
      - kes tu fais ici
      - le mieux dans ton taff c quoi
      - jveux en savoir plus sur ton boulot
      - c'est toi qui diriges l'atelier
      - tu t'occupes de quoi
      - parle moi de toi et de ce que tu fais
      - c dur ce que tu fais ?
      - votre travail dans l'usine
      - tu passes tes journées à quoi
      - t'es dans quelle branche
      - ça ressemble à quoi ton quotidien
      - tu gagnes ta vie comment
      - c'est quoi ta spécialité
      - c'est toi qui assembles les objets ?
      - on te paie pour quoi
      - je sais pas trop ce que tu fais
      - tu fais quoi dans cet atelier
      - quelle est votre activité
questions:
  static:
    does: demander ce qui protège la puce
    asks:
      - "Petit test avant de toucher la puce ! Tu mets quoi : des gants de laine, un bracelet ou un casque ?"
    answers:
      right:
        does: donne la bonne réponse
        examples: [un bracelet, le bracelet, bracelet antistatique, le truc au poignet, le deuxième]
      wrong:
        does: donne une autre réponse
        examples: [des gants de laine, des gants, un casque, le casque, rien, je sais pas, aucune idée]
acts:
  praise:
    does: saluer la bonne réponse
    replies:
      - Le bracelet ! Il évacue ton électricité statique vers la terre. Une étoile d'or, sur le front, voilà !
  nudge:
    does: mettre sur la voie
    replies:
      - Presque ! Le danger, c'est l'électricité statique, et il lui faut un fil pour s'échapper. Lequel a un fil ?
  reveal:
    does: souffler la réponse, pour éviter un troisième échec
    replies:
      - C'est le bracelet, mon chou ! Tiens, je te l'attache. Tu ne l'oublieras plus.
topics:
  component_drawer_numbers:
    title: les tiroirs à ouvrir
    examples: [quel numéro de tiroir, quel tiroir exactement, c lesquels les tiroirs antistatiques, ils ressemblent à quoi les tiroirs, comment je trouve le bon tiroir]
    replies: ["Les noirs, avec le triangle jaune ! Les cartes au 301, les interrupteurs au 302, les câbles au 303."]
  building_it_yourself:
    title: le montage par tes soins
    examples: [je peux le monter moi même, c moi qui l'assemble, je peux mettre la carte, c'est moi qui fais le montage, je peux ouvrir les tiroirs]
    replies: ["Oui, de A à Z ! Dès qu'on a fait connaissance, toi tu montes, et moi je rayonne."]
  sophia_builds_it:
    title: pourquoi je ne le monte pas
    examples: [tu peux pas le monter toi, fais le t'es plus rapide, tu l'assembles pour nous, pourquoi t'as les mains dans le dos, pourquoi tu aides pas à monter]
    replies: ["J'aurais alors monté dix mille et un objets, et toi aucun ! Je garde les mains dans le dos, mais je reste là."]
  assembly_order:
    title: l'ordre du montage
    examples: [je mets quoi en premier, dans quel ordre je les mets, la carte rentre comment, il passe où le câble, je commence par quoi]
    replies: ["La carte d'abord, jusqu'au clic. Puis les interrupteurs autour du manche, et enfin le câble, par l'encoche de derrière !"]
  assembly_minutes:
    title: la durée du montage
    examples: [c long à monter, l'assemblage va durer longtemps, tu en montes un en combien de temps, c rapide de poser les pièces, combien de minutes pour assembler]
    replies: ["Cinq minutes, la première fois ! Mon record est de quarante secondes, mais je n'ai pas vu le paysage."]
  assembly_nerves:
    title: la difficulté du montage
    examples: [c dur à assembler, j'ai jamais rien monté, je suis nulle de mes mains, j'ai les mains qui tremblent, faut s'y connaître en électronique]
    replies: ["Si tu sais faire un puzzle de dix pièces, tu sais faire ça ! Pose les poignets sur l'établi, et souffle."]
  breaking_a_component:
    title: ce qui arrive si tu casses une pièce
    examples: [et si je le casse, et si je grille la puce, et si je fais tomber la carte, y a des cartes de rechange, et si je me rate]
    replies: ["Alors on rouvre le tiroir ! J'ai quarante cartes de rechange, et toi, je ne t'ai qu'en un exemplaire."]
  fitting_backwards:
    title: les pièces à sens unique
    examples: [et si je la mets à l'envers, ça va dans quel sens, ça peut rentrer tête en bas, comment ça rentre que dans un sens, comment je sais que c le bon sens]
    replies: ["Un coin de la carte est coupé, alors elle ne rentre que dans le bon sens. Comme une carte SIM !"]
  soldering_today:
    title: s'il faut souder à l'étain
    examples: [je dois souder à l'étain, je peux utiliser le fer à souder, y a de la soudure à faire, laisse moi essayer le fer, faut souder les fils]
    replies: ["Pas de fer aujourd'hui, tout se clipse et se branche ! Il est à 350 degrés, alors il reste avec moi."]
  tools_for_strangers:
    title: mes outils et les inconnus
    examples: [pourquoi tu prêtes pas aux inconnus, "je suis une inconnue ?", pourquoi je dois connaître ton métier, comment ne plus être une inconnue, tu me confies pas tes outils]
    replies:
      - Un inconnu est parti un jour avec ma meilleure pince ! Demande-moi mon métier, et on sera amies.
      - if: told(job)
        text: Un inconnu est parti un jour avec ma meilleure pince ! Mais tu t'es intéressée à moi, alors on est amies.
  assembly_tools:
    title: les outils nécessaires
    examples: [il me faut quels outils, faut un tournevis, elle sert à quoi la petite pince, tu utilises quels outils, on a besoin de tenailles]
    replies: ["Une petite pince pour les interrupteurs, et deux pouces pour le reste ! Les meilleurs outils, tu es venue avec."]
  holding_board_edges:
    title: comment tenir la carte
    examples: [pourquoi la tenir par les bords, je peux toucher la carte, je tiens la carte comment, pourquoi comme une photo, je peux tenir la puce]
    replies: ["Tu pourras la tenir une fois déchargée, et par les bords ! Les doigts laissent du gras et du sel, qui grignotent les contacts."]
  spark_kills_chip:
    title: comment une étincelle grille une puce
    examples: [comment une étincelle tue une puce, "la puce explose ?", il se passe quoi quand une puce grille, ça se voit si elle est grillée, pourquoi c si fragile une puce]
    replies: ["Dedans, tout est bien plus fin qu'un cheveu, et l'étincelle y perce un trou. Ni bruit ni fumée ! Elle a l'air parfaite, et ne fait plus rien."]
  jumper_static:
    title: ton pull qui crépite
    examples: [je dois enlever mon pull, mon sweat pose problème, pourquoi mon pull crépite, je suis pleine d'électricité, mes cheveux sont électriques]
    replies: ["Le tissu frotte, et tu te charges, comme un ballon sur les cheveux ! Tout le monde le fait. Retrousse tes manches, ça ira."]
  woolly_gloves_static:
    title: la laine et l'électricité statique
    examples: [ça fait quoi les gants de laine, la laine fait de l'électricité, pourquoi en laine, des gants protégeraient la puce, c utile les gants]
    replies: ["Pense à ce qu'un bonnet de laine fait à tes cheveux ! Une puce aimerait ça, à ton avis ?"]
  helmet_at_bench:
    title: à quoi sert un casque
    examples: [pourquoi il faudrait un casque, il servirait à quoi le casque, vous avez des casques ici, un truc va me tomber dessus, qui met un casque pour une puce]
    replies: ["Un casque protège ta tête des choses lourdes. Demande-toi qui est en danger ici, toi ou la puce !"]
  strap_feeling:
    title: ce qu'on sent avec le bracelet
    examples: [il fait mal le bracelet, le bracelet va m'envoyer du jus, je vais sentir que ça se vide, il serre le bracelet, "ça picote ?"]
    replies: [Tu ne sentiras rien ! C'est comme une montre en laisse.]
  keeping_the_strap:
    title: le droit de garder le bracelet
    examples: [je peux garder le bracelet, je peux ramener le bracelet chez moi, je peux le porter au collège, jveux un bracelet comme ça, il est à moi le bracelet, faut rendre le bracelet, le bracelet reste ici]
    replies: ["Il reste ici, mon chou, il est relié à l'établi ! Tu n'irais pas plus loin que la porte."]
  sophia_quiz_prize:
    title: le prix de mon petit test
    examples: [je gagne quoi, y a un prix, j'ai un truc si j'ai bon, c quoi la récompense, j'y gagne quoi]
    replies: ["Une étoile d'or, sur le front ! Et une puce encore vivante, ce qui ne gâte rien."]
  sophia_quiz_stakes:
    title: le droit à l'erreur
    examples: [et si je me trompe, je suis obligée de faire le test, j'ai combien d'essais, c une question piège, on peut rater ton test]
    replies: ["Personne n'échoue à mon établi ! Il n'y a pas de piège. Essaie, et je te mettrai sur la voie."]
  chip_dimensions:
    title: la taille de la puce
    examples: [elle est grande comment la puce, c ce petit truc la puce, c laquelle la puce, c petit à quel point, elle ressemble à quoi la puce]
    replies: ["C'est le carré noir du milieu, plus petit que ton ongle ! Et c'est surtout son manteau. La partie futée est une miette."]
  electronics_price:
    title: le prix de l'électronique
    examples: [elle coûte combien la puce, c cher la carte, ils valent combien les composants, combien pour les interrupteurs, c cher l'électronique]
    replies: ["Deux euros le tout, quand on en achète des milliers ! Le cerveau coûte moins qu'un croissant."]
  chip_program:
    title: le programme de la puce
    examples: [qui a programmé la puce, "faut la coder ?", comment la puce sait quoi faire, je peux la programmer, y a un logiciel dedans]
    replies: ["Elle arrive toute programmée, avec le code de Théo ! On n'y touche pas, sinon le jeu ne reconnaîtrait plus son joystick."]
  cable_length:
    title: la longueur du câble
    examples: [il fait quelle longueur le câble, le fil ira assez loin, on peut avoir un câble plus long, le fil est assez long, combien de mètres de câble]
    replies: ["Deux mètres, ma seule longueur ! De quoi s'asseoir bien loin de cet écran."]
  clicking_switches:
    title: le droit de cliquer
    examples: [je peux cliquer les interrupteurs, laisse moi appuyer sur un, je peux jouer avec un interrupteur, jveux entendre le clic, trop satisfaisant ce clic]
    replies: ["Clique tant que tu veux ! Ils tiennent un million de fois, et j'en garde un dans ma poche pour les réunions."]
  taking_spare_components:
    title: le droit d'emporter un composant
    examples: [je peux garder une puce, je peux ramener un interrupteur, je peux avoir une led en rab, je peux avoir des pièces pour moi, je pourrais garder une carte]
    replies: ["Les bons sont tous comptés, mais tu peux prendre une puce grillée dans mon bocal ! Ça fait une jolie boucle d'oreille."]
  proof_it_works:
    title: comment savoir s'il marche
    examples: [comment on saura qu'il marche, on peut le brancher pour voir, tu testes comment l'électronique, et si le voyant s'allume pas, je pourrai l'essayer une fois monté, on vérifie avant de le ramener, on peut le tester avant le sauvetage]
    replies: ["On le branche sur mon boîtier d'essai, et tu le remues ! Voyant rouge, il est vivant. Sinon, on enfonce mieux la prise."]
  shell_personality:
    title: mon avis sur votre coque
    examples: [tu aimes notre coque, t'aimes la couleur que j'ai choisie, comment ça de la personnalité, c vraiment une merveille, "franchement elle est moche ?", t'en penses quoi, c nous qui l'avons faite]
    replies:
      - Je l'adore ! Ce {colour} chante, et elle n'a pas une marque.
      - if: press != seven or heat != right or plastic != abs
        text: Ce {colour} est superbe ! Le reste est un peu de travers, mon chou, mais les pièces rentreront.
  nerves_brain_voice:
    title: les nerfs, le cerveau et la voix
    examples: [comment ça les nerfs le cerveau et la voix, c quoi le cerveau là dedans, pourquoi le câble c la voix, en quoi c des nerfs les interrupteurs, donc c comme un corps]
    replies: ["Les interrupteurs sentent ta poussée, comme des nerfs. La puce la comprend, comme un cerveau. Et le câble la raconte au jeu !"]
  things_going_ping:
    title: ce qui fait « dzoing »
    examples: [c quoi qui fait dzoing, pourquoi ça ferait dzoing, et si un ressort saute, je crois que ça a fait dzoing, c grave dzoing]
    replies: ["C'est un ressort qui quitte le nid ! Ne lui cours pas après, il va plus vite que nous. J'en ai un plein tiroir."]
  protecting_the_chip:
    title: comment protéger la puce
    examples: [comment je fais pour pas la griller, comment j'enlève mon électricité statique, mon doigt peut tuer la puce, comment on la protège des étincelles, si je la touche elle est fichue]
    replies: ["Un seul contact peut suffire, si tu es chargée ! Alors on envoie d'abord ta charge à la terre, et tu tiens la carte par les bords."]
  looking_in_drawers:
    title: le droit d'ouvrir les tiroirs
    examples: [je peux regarder dans un tiroir, laisse moi en ouvrir un, je peux fouiller, j'ai le droit de les ouvrir, je peux tirer ce tiroir]
    replies: ["Regarde, un tiroir à la fois ! Seuls les noirs attendront qu'on se soit occupées de ton électricité statique."]
  decorating_comes_later:
    title: la décoration
    examples: [on peut mettre un dessin dessus, y aura un logo, je peux mettre des autocollants, je peux écrire nos noms dessus, on peut le peindre]
    replies: ["L'intérieur d'abord ! Quand il s'allumera, on pourra imprimer un logo, si le bus le permet. Les autocollants attendront la maison."]
  after_the_components:
    title: la suite après l'électronique
    examples: [il se passe quoi après, c quoi la prochaine étape, c le dernier arrêt, on va voir qui après toi, c fini une fois les pièces dedans]
    replies: ["Mon établi est le dernier ! Tu montes l'intérieur, on le fait beau s'il reste du temps, et puis c'est le bus 4 et ton oncle."]
  cousins_at_the_bench:
    title: le rôle de Ben et Lucas
    examples: [ben peut aider, ils font quoi les garçons, lucas peut en monter un bout, mes cousins ont besoin d'un bracelet, laisse pas ben y toucher]
    replies: ["Lucas lit la liste des pièces, et Ben tient la lampe ! Deux mains sur la carte suffisent, et ce sont les tiennes."]
  edible_chips:
    title: d'où la puce tient son nom
    examples: [ça se mange une puce, une puce comme sur les chiens, pourquoi ça s'appelle une puce, elle saute ta puce, ça pique une puce]
    replies: ["On l'appelle une puce parce qu'elle est toute petite ! Celle-ci ne saute pas, ne pique pas et ne se mange pas."]
