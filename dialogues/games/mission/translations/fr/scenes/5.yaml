title: Le moule
place: Atelier presses
intro: >-
  Clonk, pschitt, clonk. Des machines longues comme des bus crachent couvercles, peignes et
  morceaux de voiture. Clé en main, une femme en écoute une comme si elle lui devait de
  l'argent. C'est Melissa, qui règle les machines. Lucas doit lui demander le moule du joystick,
  et il a intérêt à faire court.
outro: >-
  Le moule arrive au bout d'un palan. Melissa écarte les deux moitiés, et voici le joystick en
  creux, poli comme un miroir. Ben en profite pour se recoiffer. Sur le téléphone, Théo s'est
  déguisé en oie. Ça marche mieux que prévu.
part: Moule J-42
replies:
  greet:
    - Melissa. Régleuse. Samir a appelé. C'était long.
    - La bande à Théo. Moi, Melissa. Les pieds derrière la ligne jaune.
    - Melissa. Je règle les machines. Bonnes chaussures, {player}.
    - Melissa. Régleuse. Bonjour.
    - if: samir_upset
      text: Melissa. Régleuse. Samir a appelé. Huit secondes. Vous lui avez fait quoi ?
  quit:
    - Je prends le palan. Écarte-toi.
    - Bon. Jamais sous un moule suspendu. Salut.
    - J-42, ça arrive. Touche à rien.
  help_done:
    - Tu as tout. Dis au revoir.
    - if: said(ask(hoist)) and not asked(hoist.right)
      text: "Pour le palan : regarde par terre. Ou dis au revoir. Tu as tout."
    - if: >-
        (said(ask(handle_halves)) and not (asked(handle_halves.right) or
        asked(handle_halves.wrong))) or (said(ask(sketch_halves)) and not
        (asked(sketch_halves.right) or asked(sketch_halves.wrong))) or (said(ask(story_halves)) and
        not (asked(story_halves.right) or asked(story_halves.wrong))) or
        (said(ask(handle_shrinkage)) and not (asked(handle_shrinkage.right) or
        asked(handle_shrinkage.wrong))) or (said(ask(sketch_shrinkage)) and not
        (asked(sketch_shrinkage.right) or asked(sketch_shrinkage.wrong))) or
        (said(ask(story_shrinkage)) and not (asked(story_shrinkage.right) or
        asked(story_shrinkage.wrong)))
      text: Devine, c'est gratuit. « Dis-m'en plus », et tu as un indice. Ou dis au revoir. Tu as tout.
goals:
  find_mould:
    title: Trouver le moule
    topic: le moule du joystick
    hints:
      - Demande-moi le moule du joystick.
      - Pas de moule, pas de joystick, alors demande lequel il te faut.
      - Tu viens pour un moule, alors demande-le.
    replies:
      - "Moule du joystick : J-42. Deux moitiés en acier. Ça ferme, le plastique chaud entre, ça refroidit, ça ouvre. La pièce tombe. Je vais le chercher."
      - Il te faut le J-42. Deux moitiés en acier, un vide en forme de joystick au milieu. De l'eau circule dans l'acier pour refroidir. 300 kilos. Je m'en charge.
      - J-42. Acier, deux moitiés. Une fixe, une mobile. Des éjecteurs poussent la pièce dehors. Cherche les petits ronds sous un jouet en plastique. C'est eux.
      - J-42. Deux moitiés en acier, 300 kilos. Le plastique entre, le joystick sort. Un gaufrier. N'apporte pas de pâte. Je vais le chercher.
    brief:
      - Moule J-42. Je vais le chercher.
    again:
      - J-42. Comme tout à l'heure.
    more:
      - Le creux, c'est l'empreinte. Le plastique entre par un petit trou. Le seuil. Ça laisse un picot.
      - L'empreinte est un peu trop grande. Exprès. Le plastique rétrécit en refroidissant.
    examples:
      - Quel moule faut-il pour le joystick ?
      - il nous faut le moule du joystick
      - moule
      - le moule stp
      - on peut avoir le moule de la manette
      - samir nous envoie chercher le moule
      - je cherche le moule de theo
      - file le moule
      - c lequel notre moule
      - t'as le moule du joystick ?
      - il est ou le moule du joystick
      - on vient pour le moule
      - c quoi le numero du moule
      - moul pour la manete
      - aide moi a trouver le moule
      - vous pourriez nous sortir notre moule
      - jai besoin du truc en acier qui donne la forme
      - t'as le moule qui va avec ces plans
      - trouver moule
      - quel moule fait la manette
      - LE MOULE DU JOYSTICK
      - le moule de mon oncle existe encore ?
      - sans le moule on peut rien faire
      - c'est lequel le bon moule
      - jpeux voir le moule
      - wesh il nous faut le moule la
      - on a un bon de fabrication pour un joystick
      - où je peux trouver le moule pour notre manette
      - il ressemble a quoi notre moule
      - on m'a dit que t'avais le moule
      - besoin de l'empreinte du joystick
      - le mouel svp
      - c koi la référence de l'outillage qu'il nous faut
      - on veut mouler un joystick
      - tu peux nous passer le bon moule
      - jcherche un moule
      - lequel est pour notre manette
      - c'est quoi le code du moule du joystick
      - on doit récupérer un moule chez vous
      - y a un moule qui correspond à ce dessin
      - je sais pas quel moule choisir
      - on utilise quoi pour donner la forme au plastique
      - tu peux nous dénicher le moule du joystick
      - il s'appelle comment notre moule
      - il faut un moule spécial ?
      - on prend quel moule
      - c'est quoi un moule
      - comment je reconnais le bon moule
  mould_location:
    title: Le rangement des moules
    topic: le rangement des moules
    replies:
      - Rayonnages du fond. Tous numérotés. Tous graissés, sinon ça rouille. Un point de rouille, ça se voit sur chaque pièce.
      - Les moules dorment dans les rayonnages du fond. Nettoyés, graissés, fermés. L'acier, ça rouille. La graisse coûte moins cher que l'acier.
      - Au fond de l'atelier, dans les rayonnages. Graissés contre la rouille. Bien entretenus, ils durent des dizaines d'années. Pas comme les visiteurs qui grimpent aux rayonnages.
      - Rayonnages, au fond. Chaque moule a son numéro et sa place. Rangé fermé et graissé, contre la rouille.
    brief:
      - Les moules sont dans les rayonnages du fond.
    again:
      - Rayonnages. Au fond. Pas bougé.
    more:
      - Les lourds en bas. Vidés de leur eau. La plupart sont aux clients. Nous, on les garde.
    examples:
      - Où sont rangés les moules ?
      - vous les gardez où les moules
      - stockage des moules
      - ils sont stockés ou tous les moules
      - ya une réserve pour les moules
      - ils vont où les moules quand ils servent pas
      - comment vous les stockez
      - emplacement des moules
      - c ou le magasin a moules
      - vs les rangez ou
      - les moules sont sur quelle étagère
      - dans quel coin de l'atelier sont les moules
      - vous avez un entrepôt pour les moules
      - ya quoi dans ces rayonnages
      - ils dorment ou les moules
      - j'aimerais savoir où on range les moules
      - zone de stockage ?
      - tu les planques ou tes moules
      - comment on évite que les moules rouillent
      - il est rangé où
      - c stocké ou
      - lieu de rangement des moules
      - montre moi où vous entreposez les moules
      - vous les mettez ou apres usage
      - rangemen des moul
      - les moules sont gardés ici ou ailleurs
      - ou sont les autres moules
      - ya un endroit spécial pour les moules
      - c par ou les racks
      - ils finissent où les vieux moules
      - où est conservé tout l'outillage
      - jme demande comment vous conservez les moules
      - OÙ SONT STOCKÉS LES MOULES
      - d'habitude il est rangé a quel endroit
      - ya genre un placard a moules
      - il était entreposé où tout ce temps
      - ils vont où en fin de journée
      - y a un lieu où les moules attendent
      - on met où les moules d'habitude
      - vous les gardez sur des étagères ?
      - ils rouillent pas dans la réserve
      - je trouve où les étagères à moules
      - quelle salle contient tous les moules
      - où attendent les moules inutilisés
      - comment vous entretenez les moules
      - où sont les moules
      - c'est où le magasin d'outillage
questions:
  hoist:
    does: demander où se placer
    asks:
      - Le moule arrive au palan. Tu te mets où ? Dessous, dessus, ou derrière la ligne jaune ?
    answers:
      right:
        does: donne la bonne réponse
        examples: [derrière la ligne jaune, derrière la ligne, la ligne jaune, loin, à l'écart, le dernier]
      wrong:
        does: donne une autre réponse
        examples: [dessous, en dessous, dessus, je monte dessus, je sais pas, aucune idée]
  handle_halves:
    does: tendre un jouet marqué par le plan de joint
    asks:
      - Bac à rebuts. Attrape. Un dinosaure, d'une seule pièce. Passe l'ongle. Une ligne fine, du nez à la queue, et retour par-dessous. Ça vient d'où ? Un couteau, le joint du moule, ou de la colle ?
    brief:
      - Ce jouet a une ligne fine tout autour. Un couteau, le joint du moule, ou de la colle ?
    more:
      - Une seule pièce, donc rien de collé. Pense à l'endroit où l'acier s'ouvre.
    answers:
      right:
        does: trouve la réponse
        examples: [le joint, le joint du moule, le moule, la jointure, la jonction, les moitiés, plan de joint, là où les deux moitiés se touchent, c là où le moule s'ouvre, le deuxième, la deuxième, le second, celui du milieu]
      wrong:
        does: se trompe
        examples: [un couteau, de la colle, la colle, collé, quelqu'un l'a coupé, une lame, une rayure, le premier, la première, le troisième, la troisième, le dernier, la dernière, aucune idée, je sais pas, jsp]
  sketch_halves:
    does: dessiner pourquoi un moule a deux moitiés
    asks:
      - Craie. Par terre. Ça, un bloc d'acier. Ça, une bille moulée dedans. De l'acier tout autour. Je veux la bille aujourd'hui, et le bloc demain. Je le secoue, je le casse, ou je le fais en deux moitiés ?
    brief:
      - "Une bille est moulée dans un bloc d'acier. Pour la sortir : le secouer, le casser, ou le faire en deux moitiés ?"
    more:
      - La capsule d'un œuf en chocolat. Comment tu sors le jouet ? Et tu la refermes ?
    answers:
      right:
        does: trouve la réponse
        examples: [moitiés, en deux moitiés, deux moitiés, en deux, deux parties, deux morceaux, l'ouvrir, tu l'ouvres, faut que le bloc puisse s'ouvrir, le troisième, la troisième, le dernier, la dernière]
      wrong:
        does: se trompe
        examples: [secouer, tu le secoues, secoue, casser, tu le casses, casse, le fondre, un marteau, le premier, la première, le deuxième, la deuxième, le second, celui du milieu, aucune idée, je sais pas, jsp]
  story_halves:
    does: raconter l'apprenti et la ligne
    asks:
      - Un apprenti détestait la ligne fine sur nos pièces. Il a poli le moule une semaine. La ligne est restée. Pourquoi ? Les moitiés se touchent forcément, mauvais chiffon, ou plastique sale ?
    brief:
      - Polir n'efface pas la ligne sur une pièce. Pourquoi ? Les moitiés du moule se touchent là, mauvais chiffon, ou plastique sale ?
    more:
      - Polis une porte tant que tu veux. Reste une fente, là où elle ferme.
    answers:
      right:
        does: trouve la réponse
        examples: [les moitiés, elles se touchent, le joint, la jointure, deux parties, les moitiés se touchent forcément, parce que le moule doit s'ouvrir, le premier, la première]
      wrong:
        does: se trompe
        examples: [chiffon, mauvais chiffon, sale, plastique sale, la saleté, il a mal poli, le deuxième, la deuxième, le second, celui du milieu, le troisième, la troisième, le dernier, la dernière, aucune idée, je sais pas, jsp]
  handle_shrinkage:
    does: tendre un couvercle qui a rétréci
    asks:
      - Bac à rebuts. Un couvercle, froid. Et le creux en acier qui l'a fait. Mets-le dedans. Secoue. Ça cliquette. Chaud, il le remplissait à ras. Alors, l'acier a grandi, ou le couvercle a rétréci ?
    brief:
      - Un couvercle froid a du jeu dans le creux qui l'a fait. L'acier a grandi, ou le couvercle a rétréci ?
    more:
      - L'acier a à peine bougé. Le plastique a perdu deux cents degrés.
    answers:
      right:
        does: trouve la réponse
        examples: [rétréci, il rétrécit, le couvercle, le couvercle a rétréci, le plastique, plus petit, rapetissé, contracté, le plastique rétrécit en refroidissant, le deuxième, la deuxième, le second, le dernier, la dernière]
      wrong:
        does: se trompe
        examples: [l'acier, grandi, l'acier a grandi, dilaté, grossi, le creux s'est agrandi, le premier, la première, aucune idée, je sais pas, jsp]
  sketch_shrinkage:
    does: dessiner à la graisse le plastique chaud et froid
    asks:
      - Graisse sur acier. Ces points, du plastique chaud. Ça gigote, coudes écartés. Ceux-là, du froid. Blottis. Ta coque doit finir à 120 millimètres. Je taille le creux plus grand, plus petit, ou pile pareil ?
    brief:
      - Froid, le plastique prend moins de place. On taille le creux plus grand que la pièce, plus petit, ou pile pareil ?
    more:
      - Il entre chaud. On le mesure froid. Comme un jean qui rétrécit au lavage.
    answers:
      right:
        does: trouve la réponse
        examples: [plus grand, un peu plus grand, grand, plus gros, plus long, plus large, 121, "120,6", plus grand parce que le plastique rétrécit, le premier, la première]
      wrong:
        does: se trompe
        examples: [plus petit, petit, plus court, pile, pareil, pile pareil, exactement, 120, le deuxième, la deuxième, le second, celui du milieu, le troisième, la troisième, le dernier, la dernière, aucune idée, je sais pas, jsp]
  story_shrinkage:
    does: raconter l'apprenti et les couvercles
    asks:
      - Un apprenti taille un moule à couvercles. Pile la taille du pot, très fier. Les couvercles sortent chauds et refroidissent la nuit. Au matin, ils sont trop grands, parfaits, ou trop petits ?
    brief:
      - Le creux a pile la taille d'un couvercle. Refroidi, le couvercle est trop grand, parfait, ou trop petit ?
    more:
      - Ce qui est chaud prend plus de place. Eux ne sont plus chauds.
    answers:
      right:
        does: trouve la réponse
        examples: [trop petits, petits, plus petits, trop petit, trop serrés, rétréci, ils ont rétréci, ils rétrécissent en refroidissant, le troisième, la troisième, le dernier, la dernière]
      wrong:
        does: se trompe
        examples: [trop grands, grands, trop grand, parfaits, parfait, pareil, trop gros, le premier, la première, le deuxième, la deuxième, le second, celui du milieu, aucune idée, je sais pas, jsp]
hears:
  states_halves:
    does: dit qu'un moule s'ouvre en deux et laisse une ligne
    examples:
      - la ligne sur les objets c'est là où les deux moitiés se touchent
      - un moule s'ouvre en deux et ça laisse une ligne
      - je sais que le moule laisse une trace à la jointure
      - les moitiés laissent un petit trait sur la pièce
      - la ligne sur les jouets vient du joint du moule
      - il s'ouvre en deux pour sortir la pièce et ça fait une marque
      - le plan de joint c'est là où le moule se sépare
      - ya toujours un trait parce que le moule a deux côtés
      - ma brosse à dents a une ligne laissée par le moule
      - ça fait une petite arête entre les deux moitiés
  states_shrinkage:
    does: dit que le plastique rétrécit en refroidissant
    examples:
      - le plastique rétrécit quand il refroidit
      - le moule est un peu plus grand parce que le plastique rétrécit
      - je sais que la pièce rapetisse en refroidissant
      - on taille le creux trop grand exprès
      - la pièce finit plus petite que le moule
      - le plastique se contracte au froid
      - on agrandit l'empreinte à cause du retrait
      - le plastique chaud prend plus de place que le froid
      - ça rétrécit donc faut un moule plus gros
      - on a vu en cours que le plastique rétrécit en refroidissant
acts:
  drill_safety:
    does: donner les règles de sécurité à qui les a sautées
    replies:
      - Tu as sauté le topo sécurité de Samir. Le mien est plus court. Lunettes. Bouchons. Reste dans l'allée.
  praise:
    does: saluer la bonne réponse
    replies:
      - Exact. Tu peux garder tes orteils.
  nudge:
    does: mettre sur la voie
    replies:
      - Non. 300 kilos. Une chaîne. Tu finirais en dessous-de-plat. Réessaie.
      - Regarde par terre. C'est jaune. C'est une ligne.
  confirm_idea:
    does: confirmer l'idée en une phrase
    replies:
      - Exact. Le moule s'ouvre en deux moitiés. Ça laisse une ligne fine à la jonction. Tu vas la voir partout. Désolée.
      - if: >-
          asked(handle_shrinkage.right) or asked(sketch_shrinkage.right) or
          asked(story_shrinkage.right)
        text: Exact. Le plastique rétrécit en refroidissant. Donc on taille le creux un poil trop grand. Mon apprenti a mis un mois.
  excuse_miss:
    does: excuser une erreur
    replies:
      - Non. Mais rien de cassé.
      - Pas ça. Je l'ai ratée aussi, une fois.
      - Non. Ça coûte moins cher ici que sur une presse.
      - if: >-
          asked(handle_halves.wrong) and asked(sketch_halves.wrong) and asked(story_halves.wrong)
          and not (said(ask(handle_shrinkage)) or said(ask(sketch_shrinkage)) or
          said(ask(story_shrinkage)))
        text: "Non. Cadeau : le moule s'ouvre en deux moitiés, et laisse une ligne fine là où elles se touchent."
      - if: >-
          asked(handle_shrinkage.wrong) and asked(sketch_shrinkage.wrong) and
          asked(story_shrinkage.wrong)
        text: Non. Tout le monde se fait avoir. Le plastique rétrécit en refroidissant, donc on taille le creux un poil trop grand.
  approve:
    does: saluer ce que le joueur sait déjà
    replies:
      - Exact. Et j'avais rien demandé. Ça, c'est ma tête ravie.
      - Oui. Exactement ça. J'économise de la craie. Bien.
topics:
  j42_dimensions:
    title: la taille du J-42
    examples: [il est gros comment le moule, c'est grand comment, il fait quelle taille le j42, le moule rentre dans mon sac, il mesure combien ce bloc]
    replies: [Comme un micro-ondes. En acier plein. Évite l'étagère de la cuisine.]
  j42_maker:
    title: qui a fabriqué le J-42
    examples: [qui a fait notre moule, qui l'a fabriqué, c toi qui as fait le moule, il vient d'où le j42, le moule est fait ici]
    replies: ["Hugo l'a dessiné. Un outilleur l'a taillé. Neuf semaines. Moi, je le monte."]
  j42_last_run:
    title: la dernière sortie du J-42
    examples: [il a quel âge notre moule, il a servi quand, le j42 a déjà servi, il a fait combien de joysticks ce moule, le moule est neuf]
    replies: ["Presque neuf. A tourné une fois, pour l'unique joystick de Théo. Au rayon depuis."]
  j42_owner:
    title: le propriétaire du J-42
    examples: [à qui est le moule, il est à qui, le j42 est à théo, notre moule appartient à l'usine, qui a payé le moule]
    replies: ["À Théo. Enfin, il le sera. Quand il aura payé."]
  j42_take_home:
    title: emporter le moule
    examples: [je peux garder le moule, on peut l'emporter, tu nous prêtes le j42, je veux le moule dans ma chambre, on peut prendre le moule dans le bus]
    replies: ["Non. 300 kilos, et inutile sans presse. Toi, tu repars avec le joystick."]
  j42_by_hand:
    title: porter le moule à la main
    examples: [je peux porter le moule, tu arrives à le soulever, à trois on peut lever le moule, pk on le porte pas, je parie que je soulève ce moule]
    replies: ["Personne soulève 300 kilos. Ni toi, ni moi. Le palan, si. Il a pas de dos à abîmer."]
  j42_touch:
    title: toucher le moule
    examples: [je peux toucher le moule, je peux sentir comme il est lisse, laisse-moi caresser le côté brillant, j'ai le droit de tenir le moule, pk je peux pas toucher la partie polie]
    replies: ["Bas les pattes. Les doigts laissent de la sueur. La sueur, de la rouille. Avec les yeux."]
  j42_look_inside:
    title: regarder dans le moule
    examples: [je peux regarder dans le moule, tu peux l'ouvrir, montre l'intérieur du j42, je veux voir les deux moitiés, on peut jeter un œil dans le moule]
    replies: ["Oui. Une fois posé. J'ouvre, tu regardes. Mains dans les poches."]
  j42_photo:
    title: une photo du moule
    examples: [je peux prendre le moule en photo, je peux le filmer, un selfie avec le j42, je peux photographier notre moule, je peux poster le moule sur insta]
    replies: ["Oui. C'est celui de ton oncle. Depuis l'allée, et aucun autre moule dans le cadre."]
  j42_lookalike:
    title: la couleur du moule
    examples: [le moule est de quelle couleur, il est de quelle couleur, le moule est argenté, le j42 est peint, ils sont tous gris les moules]
    replies: [Gris acier dehors. Miroir dedans. La couleur vient avec le plastique.]
  j42_spare:
    title: le moule de rechange
    examples: [y a un moule de rechange, et si notre moule casse, et s'il se fend, t'as un double du j42, et si le moule est perdu]
    replies: ["Un seul J-42. Pas de rechange. Un neuf, c'est neuf semaines. Donc je fais attention."]
  j42_only_shape:
    title: ce que le J-42 sait faire d'autre
    examples: [le moule peut faire autre chose, il fait que des joysticks, le j42 peut faire une coque de tel, on peut changer la forme du moule, le moule fait aussi les boutons]
    replies: ["Un moule, un boulot. Le J-42 fait la coque du joystick. Pour le reste, autre moule."]
  j42_substitute:
    title: prendre un autre moule
    examples: [on peut prendre un autre moule, pk pas n'importe quel moule, je peux en choisir un autre, et si on se trompe de moule, on essaie le moule à peignes]
    replies: ["Autre moule, autre pièce. Tu sauverais Théo avec un peigne. J-42 ou rien."]
  j42_number:
    title: le numéro 42
    examples: [pourquoi 42, ça veut dire quoi le j, y a un j41, pk il s'appelle j42, qui a choisi le numéro du moule]
    replies: ["J comme joystick. 42, le premier numéro libre. Théo a trouvé ça très drôle."]
  j42_fetch_time:
    title: le temps d'amener le moule
    examples: [combien de temps pour amener le moule, il met longtemps à arriver, tu peux l'amener plus vite, le moule arrive quand, faut attendre le j42]
    replies: ["Cinq minutes. Le palan va lentement. 300 kilos lancés, c'est un boulet."]
  mould_moving_half:
    title: la moitié mobile du moule
    examples: [pk une seule moitié bouge, pourquoi deux moitiés, quelle moitié reste fixe, pk il doit s'ouvrir, pk le moule est pas d'un seul bloc]
    replies: ["La pièce doit sortir, donc deux moitiés. La fixe reçoit le plastique. La mobile recule et lâche la pièce."]
  mould_sticking:
    title: pourquoi le plastique ne colle pas au moule
    examples: [le plastique colle pas au moule, pk ça colle pas, tu beurres le moule comme un gâteau, le moule est antiadhésif, le joystick va pas rester collé à l'acier]
    replies: ["Le plastique adhère pas à l'acier froid et poli. Parois en pente, éjecteurs derrière. Pas de beurre."]
  toy_circles:
    title: les petits ronds sur les jouets
    examples: [quels petits ronds, pk les jouets ont des ronds, j'ai déjà vu ces marques rondes, notre joystick aura des ronds, je les cherche où les ronds]
    replies: [La trace des tiges qui poussent la pièce dehors. Regarde sous un jouet. Les tiens seront à l'intérieur.]
  rack_count:
    title: le nombre de moules
    examples: [t'as combien de moules, y en a combien, ça fait beaucoup de moules, combien de moules dans les rayonnages, vous avez des milliers de moules]
    replies: [Trois cent douze. Je les connais tous. J'en aime certains.]
  rack_biggest:
    title: le plus gros moule d'ici
    examples: [c quoi ton plus gros moule, quel moule est le plus lourd, t'as des moules géants, le plus grand moule de l'usine, y en a un plus gros que le nôtre]
    replies: [Poubelle à roulettes. Huit tonnes. Va sur la 20. Avec le gros palan.]
  rack_smallest:
    title: le plus petit moule d'ici
    examples: [c quoi le plus petit moule, t'as des mini moules, quel moule est le plus léger, le plus petit truc que vous faites, y en a un tout petit]
    replies: [Boutons de chemise. Une boîte à chaussures. Cinquante kilos quand même.]
  rack_oldest:
    title: le plus vieux moule d'ici
    examples: [c quoi le plus vieux moule, vous avez encore le premier moule, y en a des très vieux, quel moule est là depuis le plus longtemps, t'as des moules d'époque]
    replies: [Le seau. 1962. Rayon du bas. M. Jasper lui rend visite.]
  rack_oddest:
    title: le moule le plus étrange
    examples: [c quoi le moule le plus bizarre, t'as des moules marrants, ton moule le plus stylé, le truc le plus chelou que t'as moulé, c quoi ton moule préféré]
    replies: [Main gauche de nain de jardin. Que la gauche. J'ai jamais demandé.]
  rack_visit:
    title: aller aux rayonnages
    examples: [je peux venir aux rayonnages avec toi, je peux aller le chercher moi-même, on peut visiter la réserve de moules, laisse-moi chercher le moule, je peux fouiller les rayons]
    replies: ["Non. Chariots et acier suspendu, là-bas. J'y vais. Tu attends."]
  rack_heavy_low:
    title: les moules lourds en bas
    examples: [pk les lourds sont en bas, les rayonnages peuvent tomber, comment les étagères tiennent tout ça, ça va pas s'écrouler les rayons, pk pas mettre les gros moules en haut]
    replies: ["Poids en bas, rayonnage stable. Poutres d'acier, boulonnées au sol. Charge maximale écrite sur chaque niveau."]
  rack_climber:
    title: les visiteurs qui grimpent
    examples: [qui a grimpé aux rayonnages, un visiteur a vraiment grimpé, il est arrivé quoi aux visiteurs qui grimpent, quelqu'un est tombé d'un rayon, comment ça pas comme les visiteurs]
    replies: [Un a essayé. Un pied posé. Je l'ai regardé. Il est redescendu.]
  mould_blown_dry:
    title: pourquoi on chasse l'eau
    examples: [pk souffler l'eau, comment tu vides l'eau du moule, y a encore de l'eau dedans, et si l'eau reste à l'intérieur, pk sécher les moules avant de les ranger]
    replies: [L'eau qui reste rouille les canaux et les bouche. Donc air comprimé. Dix secondes. Bruyant.]
  mould_washing:
    title: le nettoyage d'un moule
    examples: [comment tu nettoies un moule, tu le laves, la graisse va pas salir le joystick, le moule est sale, le moule passe au lave-vaisselle]
    replies: ["Dégraissant et chiffon doux, avant de tourner. Rien qui raye. Jamais de grattoir."]
  hoist_quiz_prize:
    title: ce que rapporte la bonne réponse
    examples: [je gagne quoi, y a un prix, j'ai une étoile si j'ai bon, c quoi la récompense, j'ai quoi si je réponds]
    replies: ["Bonne réponse, une étoile d'or. Et tes orteils. Y a pas mieux."]
  hoist_quiz_reason:
    title: pourquoi je te demande ta place
    examples: [pk tu me demandes ça, c un test, c'est une question piège, ça change quoi où je me mets, je suis obligé de répondre]
    replies: ["Pas de piège. Je demande à tout le monde avant de lever. Une erreur, je préfère l'entendre que la voir."]
  coaster_remark:
    title: le dessous-de-plat
    examples: [c quoi un dessous-de-plat, pk je finirais en dessous de plat, dessous de plat mdr, comment ça un dessous-de-plat, quel rapport avec un plat]
    replies: [Ce qu'on met sous la casserole. Rond. Très plat. Réfléchis.]
  toes_remark:
    title: garder ses orteils
    examples: [quoi mes orteils, quelqu'un a perdu un orteil, merci j'y tiens à mes orteils, pk je perdrais mes orteils, t'as encore tous tes orteils]
    replies: ["L'acier tombe. Les orteils sont à l'arrivée. Ici, tout le monde en a dix. Je tiens au record."]
  samir_phone_call:
    title: l'appel de Samir
    examples: [il a dit quoi samir au téléphone, pk samir a appelé, il a duré combien l'appel, samir t'a prévenue qu'on venait, qu'est-ce qui était long]
    replies: [Que trois gamins ont besoin d'un moule. Ça lui a pris vingt minutes. Il a aussi raconté son week-end.]
  samir_short_call:
    title: l'appel le plus court de Samir
    examples: [pourquoi huit secondes, c grave 8 secondes, samir est fâché contre nous, comment ça on lui a fait quoi, samir parle plus d'habitude]
    replies: ["Un appel de Samir, c'est vingt minutes. Huit secondes, c'est qu'il est vexé. Y a que ça qui le fait taire."]
  lucas_shoes:
    title: tes chaussures
    examples: [pk bonnes chaussures, t'aimes mes chaussures, elles ont quoi mes chaussures, ça va mes chaussures ici, elles sont moches ces pompes]
    replies: [Fermées. Plates. Lacets faits. Je juge les gens en partant du sol.]
  press_owes_money:
    title: la presse que j'écoutais
    examples: [elle a quoi la machine que t'écoutais, elle te doit de l'argent, t'as entendu quoi, t'écoutais quelle machine, je peux écouter aussi, elle déconne cette presse, y a un souci avec cette machine]
    replies: ["La 12. Un petit tic à la fermeture. Elle me doit une explication. Écoute depuis l'allée, tu l'entendras."]
  j42_what_next:
    title: la suite pour le moule
    examples: [on en fait quoi maintenant, il va où le moule après, j'ai le moule et maintenant, il se passe quoi quand tu l'as ramené, c quoi la prochaine étape]
    replies: ["Le palan l'amène. Ensuite, une presse. Ensuite, du plastique. Dans cet ordre."]
  j42_price:
    title: le prix du J-42
    examples: [il vaut combien, il a coûté cher, il a coûté combien notre moule, c combien un truc comme ça, le j42 vaut plus qu'une voiture]
    replies: [Trente mille euros. Pour un seul joystick. Ton oncle n'est pas comptable.]
  lesson_apprentice:
    title: mon ancien apprenti
    examples: [c'était qui l'apprenti, il est devenu quoi ton apprenti, il s'est fait virer, il s'appelle comment l'apprenti, elle est vraie cette histoire, il travaille encore ici]
    replies: [Kévin. Resté trois ans. A fait chaque erreur une fois. Le meilleur régleur que j'aie formé. Lui dis pas.]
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
  toy_dinosaur:
    title: le dinosaure
    examples: [je peux garder le dinosaure, c quoi comme dinosaure, il a quoi le dino, vous faites des dinosaures ici, pourquoi le dinosaure est jeté]
    replies: [Un stégosaure. Sorti avec une patte en moins. Il retourne au bac. Deux fois disparu.]
  grease_dots:
    title: les points que j'ai dessinés
    examples: [c quoi les points, pourquoi les points gigotent, comment ça coudes écartés, pourquoi ils sont blottis, les points c des molécules]
    replies: ["Des molécules. De longues chaînes, en vrai, mais un point va plus vite. La chaleur les écarte. Le froid les rapproche."]
  rattling_lid:
    title: le couvercle du bac
    examples: [il sert à quoi ce couvercle, je peux garder le couvercle, c le couvercle de quoi, ils sont devenus quoi les couvercles, c quoi le creux]
    replies: ["Un couvercle de pot. Le creux, c'est le vide dans l'acier qui l'a formé. Les ratés sont broyés et remoulés."]
