title: Du papier au plastique
place: Bureau d'études
intro: >-
  Ben essaie de piloter Théo avec les plans roulés. Sans effet. Un dessin, tout compte fait,
  n'est pas un joystick, et Théo barbote maintenant dans les douves du château. Julie étale les
  plans sur le bureau de Samir, près d'un nuancier bien tentant. Elle doit découvrir quelle est
  la prochaine étape.
outro:
  - if: samir_upset
    text: >-
      Samir imprime un bon de fabrication, sans smiley, et distribue chaussures de sécurité,
      lunettes et bouchons d'oreilles. Ils descendent vers une porte épaisse, et le ronron devient
      clonk, pschitt, clonk. Derrière eux, Samir ne dit rien du tout. C'est affreux.
  - if: colour != grey
    text: >-
      Samir imprime un bon de fabrication pour un joystick {colour}, et distribue chaussures de
      sécurité, lunettes et bouchons d'oreilles. Ben hérite d'un 46. Ils descendent à pas lourds
      vers une porte épaisse, et le ronron devient clonk, pschitt, clonk. Derrière eux, Samir
      parle toujours.
  - >-
    Samir imprime un bon de fabrication, y ajoute un smiley et distribue chaussures de sécurité,
    lunettes et bouchons d'oreilles. Ben hérite d'un 46. Ils descendent à pas lourds vers une
    porte épaisse, et le ronron devient clonk, pschitt, clonk. Derrière eux, Samir parle
    toujours.
part:
  - if: colour != grey
    text: "Bon : {colour}"
  - Bon de fabrication
replies:
  greet:
    - Tu les as trouvés, {player} ! Et tu m'as laissé un biscuit. Quelle famille !
    - Les voilà ! Oh, regarde-moi cette courbe. J'avais oublié à quel point j'étais doué.
    - Te revoilà, {player} ! Quatre longues minutes. Tu m'as manqué.
    - Te revoilà, {player} !
    - if: samir_upset
      text: Ah. Rebonjour, {player}. Je vais tâcher de ne pas déranger.
  quit:
    - Allez, à l'atelier ! Dis bonjour à Melissa. Elle en dira moins.
    - Bonne chance, {player} ! Monte me présenter le joystick quand il sera né.
    - Au revoir, {player} ! Reste dans les allées, et embrasse le moule pour moi.
    - Au revoir, {player}, et bonne chance à l'atelier !
  help_done:
    - Tu as ce qu'il te faut ! Dis-moi au revoir quand tu veux, ou reste papoter.
    - if: last_idea == volume and not knows_volume
      text: "Pense à une grosse addition partagée entre plein d'amis ! Ou dis au revoir, tu as tout."
    - if: last_idea == pigment and not knows_pigment
      text: "Pense au cacao mélangé dans un gâteau ! Ou dis au revoir, tu as tout."
goals:
  next_step:
    title: Connaître l'étape suivante
    topic: la prochaine étape
    hints:
      - Tu as les plans, alors demande-moi ce qui vient ensuite.
      - Un dessin ne pilote personne, alors demande-moi quoi en faire maintenant.
      - Essaie de me demander où aller après.
    replies:
      - "Maintenant, il te faut le moule : un bloc d'acier avec un creux en forme de joystick. Il faut des semaines pour en usiner un, mais on a gardé celui de Théo ! Descends à l'atelier le demander à Melissa."
      - "Le dessin va devenir un objet ! On pousse du plastique fondu dans un moule et on laisse durcir. C'est le moulage par injection : des gaufres, avec plus de paperasse. Va chercher le moule auprès de Melissa, à l'atelier."
      - Direction l'atelier, pour demander le moule à Melissa ! C'est la forme en acier que le plastique chaud vient remplir. Un moule peut coûter plus cher qu'une voiture, puis sortir un million de pièces à quelques centimes.
      - La prochaine étape, c'est le moule, le bloc d'acier creux qui donne sa forme au plastique fondu. On a encore celui de Théo. Descends à l'atelier le demander à Melissa.
    brief:
      - Va demander le moule à Melissa, à l'atelier.
    again:
      - "Comme tout à l'heure : descends à l'atelier, et demande le moule à Melissa."
      - Atelier, Melissa, moule ! Je peux te le chanter, si ça aide.
    more:
      - Le moule va sur une presse, qui fond le plastique et l'injecte. Trente secondes après, une coque tombe !
      - On pourrait l'imprimer en 3D, mais ça prendrait la nuit, et il risquerait de casser entre deux couches.
    examples:
      - Quelle est la prochaine étape ?
      - et maintenant
      - on fait quoi ensuite
      - etape suivante
      - ok on a les plans et apres
      - on va où là avec les plans
      - faut voir qui après
      - jfais quoi avec ces plans
      - c koi la suite
      - comment on passe du dessin au vrai joystick
      - et après ça ?
      - on va ou mtn
      - ya quoi après la conception
      - j'ai les schémas je dois faire quoi maintenant
      - dis moi ou aller ensuite
      - il nous faut la suite
      - prochaine etap stp
      - et ensuite
      - on apporte les plans à qui
      - comment on le fabrique pour de vrai
      - c quoi la suite du programme
      - il se passe quoi apres
      - je me demandais ce qu'on doit faire à présent
      - comment on continue
      - j'ai trouvé les dessins je les amène où
      - ON A LES PLANS ON EN FAIT QUOI
      - étape 2 ?
      - il nous faut quoi ensuite
      - on peut lancer la fabrication ?
      - je parle a qui apres toi
      - c'est quelle salle après
      - la suite
      - kesk on fait mtn
      - bon et du coup on enchaine sur quoi
      - comment ça part en production
      - envoie nous a la personne suivante
      - c'est quoi notre prochaine tâche
      - on les a, on en fait quoi
      - tu nous envoies où
      - y a quoi après les plans
      - il reste quoi
      - c'est quel service après le tien
      - je sais pas où aller après
      - comment on avance
      - qu'est-ce qui suit
      - on doit les porter où
      - la conception c'est fait, et ensuite
      - "on va où là"
      - "ET MAINTENANT ON FAIT QUOI"
  jobs:
    title: Les métiers de Polyforme
    topic: les différents métiers d'ici
    replies:
      - Il y en a tant ! Les concepteurs dessinent, les moulistes usinent, les régleurs préparent les machines, les opérateurs les conduisent, les techniciens contrôlent, les assembleurs terminent. Plus la maintenance, l'expédition, la vente. Presque tout s'apprend en alternance !
      - "Suis une pièce : un concepteur la dessine, un mouliste fabrique son moule, une régleuse prépare la machine, un opérateur la conduit, un technicien la contrôle et une assembleuse la termine. Six métiers pour un joystick !"
      - Tu aimes les ordinateurs ? Conceptrice. Le métal ? Mouliste. Les grosses machines ? Régleuse ou opératrice. Trouver des défauts partout ? Technicienne qualité ! Le travail minutieux ? Assembleuse. Il y a un métier pour chaque caractère, même le mien.
      - Les grands métiers sont concepteur, mouliste, régleur, opérateur, technicien qualité et assembleur. Chacun prend le relais du précédent, et presque tous s'apprennent en alternance.
    brief:
      - Ici, on est concepteur, mouliste, régleur, opérateur, technicien ou assembleur.
    again:
      - "Encore une fois, dans l'ordre : concepteur, mouliste, régleur, opérateur, technicien, assembleur !"
    more:
      - Et on passe de l'un à l'autre. Bien des régleurs ont débuté opérateurs, et appris le reste sur le tas.
    examples:
      - Quels métiers y a-t-il dans l'entreprise ?
      - les métiers
      - ya quoi comme boulots ici
      - parle moi des différents métiers
      - c koi les tafs ici
      - quelles carrières dans la plasturgie
      - quelles professions existent dans l'usine
      - je pourrais bosser comme quoi ici
      - liste les postes
      - ya quoi comme autres métiers que le tien
      - vous recrutez sur quels postes
      - les differents jobs ?
      - j'aimerais connaître les métiers
      - quel genre d'emplois chez polyforme
      - les metié de lusine
      - qui fait quoi ici
      - tout le monde est designer ou ya d'autres rôles
      - jpourrais avoir un job ici plus tard
      - types de travail
      - les débouchés stp
      - c'est quoi les corps de métier
      - une usine a besoin de quels savoir-faire
      - ya des tafs stylés ?
      - jme demande quels métiers on peut faire là
      - quel métier m'irait bien
      - vous avez des ingénieurs des mécanos tout ça
      - il faut quels métiers pour fabriquer un produit
      - les autres ils font quoi comme travail
      - les sortes de postes
      - on peut être apprenti dans quoi ici
      - ya quels services et quelles fonctions
      - c quoi le meilleur poste de la boite
      - keskya comme boulot
      - on peut faire quoi comme carrière
      - explique les différentes fonctions
      - les emplois
      - il existe quels autres rôles ici
      - vous employez quel genre de profils
      - je pourrais m'orienter vers quoi
      - y a des métiers à part le design
      - y a quels postes dans l'atelier
      - ils font quoi les gens ici
      - quels spécialistes travaillent ici
      - je pourrais devenir quoi dans le plastique
      - y a pas d'autres métiers aussi
      - quelles sont les différentes professions
  staff:
    title: Le personnel
    topic: les gens qui travaillent ici
    replies:
      - "On est 120, en trois équipes : matin, après-midi et nuit. Les machines mettent un temps fou à chauffer, alors on ne les arrête pas. Je connais les 120 anniversaires. Ça fait beaucoup de gâteau."
      - Polyforme, c'est 120 personnes en trois équipes de huit heures, les fameux trois-huit, pour que les presses ne refroidissent jamais. J'ai discuté avec chacune. Certaines ont demandé à passer de nuit juste après.
      - Nous sommes 120, répartis en trois équipes qui se relaient jour et nuit. Pendant que tu dors, quelqu'un ici fabrique ta prochaine brosse à dents ! Chaque équipe passe les consignes à la suivante avant de rentrer.
      - Il y a 120 personnes chez Polyforme. La production tourne en trois équipes de huit heures, car les presses marchent mieux quand elles ne refroidissent jamais.
    brief:
      - 120 personnes travaillent ici, en trois équipes.
    again:
      - Toujours 120, en trois équipes. À moins que vous ne restiez tous les trois ?
    more:
      - Les équipes changent à six heures, quatorze heures et vingt-deux heures. La nuit est mieux payée, car elle fatigue.
    examples:
      - Combien de personnes travaillent ici ?
      - le personnel
      - qui bosse ici
      - parle moi du personnel
      - ya combien d'employés
      - elle est grande l'entreprise ?
      - cb de gens taffent chez polyforme
      - ya des gens qui bossent la nuit
      - et tes collègues
      - c une grosse équipe ?
      - nombre de salariés
      - vous êtes combien
      - vous faites les 3x8 ?
      - c quoi l'effectif
      - parle moi de tes collegues
      - ya bcp d'ouvriers
      - les effectifs ?
      - j'aimerais en savoir plus sur les employés
      - tu travailles avec qui
      - le personel de lusine
      - vous etes genre des centaines ?
      - comment sont organisées les équipes
      - tu connais tout le monde dans l'usine
      - le staff
      - ya une equipe de nuit
      - combien d'équipes se relaient
      - ils sont sympas les gens ici
      - ya qui d'autre dans le batiment
      - je suis curieuse de savoir qui travaille ici
      - vs etes cb dans la boite
      - vous êtes nombreux
      - c quoi les horaires des ouvriers
      - ya du monde qui taffe la ?
      - les salariés
      - faut beaucoup de monde pour faire tourner l'usine
      - c ki les employés
      - vous êtes combien dans l'équipe
      - quelle est la taille de l'effectif
      - y a plein de gens qui bossent ici ?
      - c'est une petite boîte ou une grosse
      - polyforme emploie combien d'ouvriers
      - parle-moi des gens d'ici
      - y a qui dans l'équipe
      - t'as beaucoup de collègues
      - ça fait combien de monde en tout
      - ils sont nombreux à travailler là
hears:
  browse_colours:
    label: Regarder le nuancier
    does: regarde le nuancier
    examples: [je peux choisir la couleur, montre-moi le nuancier, on a le choix entre quelles couleurs, je veux changer de couleur]
  state_volume:
    does: dit pourquoi on moule en grande série
    examples:
      - le moule coûte cher donc il faut en faire plein
      - plus on en fait moins chaque pièce coûte cher
      - je sais que le moulage est rentable seulement pour des milliers
      - le moule coûte une fortune mais chaque pièce presque rien
      - on répartit le prix du moule sur toutes les pièces
      - je sais déjà que la grande série rend chaque pièce pas chère
      - un moule vaut le coup seulement en grande quantité
      - on a vu en cours que produire beaucoup fait baisser le prix
      - donc on paie le moule une fois et après les pièces sont pas chères
      - il faut en vendre des millions pour rembourser le moule
  state_pigment:
    does: dit comment on colore le plastique
    examples:
      - la couleur est mélangée au plastique fondu
      - le pigment va jusqu'au cœur donc ça s'écaille pas
      - je sais que c'est pas peint car la couleur est dans le plastique
      - on ajoute le pigment avant de mouler
      - c'est la même couleur dedans et dehors
      - je sais déjà que le colorant fond avec les granulés
      - la couleur peut pas partir car elle fait partie du plastique
      - on a vu en techno que le plastique est teinté dans la masse
      - donc la couleur traverse toute la pièce
      - on met des granulés colorés au lieu de le peindre
questions:
  which_colour:
    does: faire choisir la couleur
    asks:
      - C'est toi qui choisis la couleur ! Rouge, vert, bleu, jaune ou rose ? Ne me dis pas toutes, pitié.
    more:
      - "Rouge tomate et jaune bec, ça crie ; vert grenouille et bleu ciel, c'est plus calme ; et le rose flamant ne se perd jamais dans un canapé !"
      - "Les cinq sont aussi solides et coûtent pareil. Mais si on les mélange, on obtient du marron vase."
    answers:
      red:
        does: choisit le rouge
        examples: [rouge, en rouge, rouge s'il te plaît, rouge tomate, je veux du rouge, on peut faire le joystick en rouge, finalement plutôt rouge, on passe au rouge finalement]
      green:
        does: choisit le vert
        examples: [vert, en vert, vert s'il te plaît, verte, je veux du vert, on peut faire le joystick en vert, finalement plutôt vert, on passe au vert finalement]
      blue:
        does: choisit le bleu
        examples: [bleu, en bleu, bleu s'il te plaît, bleue, je veux du bleu, on peut faire le joystick en bleu, finalement plutôt bleu, on passe au bleu finalement]
      yellow:
        does: choisit le jaune
        examples: [jaune, en jaune, jaune s'il te plaît, je veux du jaune, on peut faire le joystick en jaune, finalement plutôt jaune, on passe au jaune finalement]
      pink:
        does: choisit le rose
        examples: [rose, en rose, rose s'il te plaît, rose fluo, je veux du rose, on peut faire le joystick en rose, finalement plutôt rose, on passe au rose finalement]
      all:
        does: choisit toutes les couleurs
        examples: [toutes, arc-en-ciel, mélange tout, toutes les couleurs, multicolore]
      another:
        does: choisit autre chose
        examples: [noir, violet, orange, blanc, doré, je sais pas, choisis toi]
  volume_pizza:
    does: dessiner qui paie le moule
    asks:
      - "Regarde, je dessine la facture d'un moule comme une pizza géante : 30 000 euros ! Chaque joystick fabriqué doit en payer une part égale. Un joystick revient moins cher si on en fait dix, ou un million ?"
    brief: ["J'ai dessiné le prix du moule en pizza, une part par joystick. Chacun coûte moins si on en fait dix, ou un million ?"]
    more: ["La pizza garde la même taille, quel que soit le nombre d'invités. Quand les parts sont-elles les plus fines ?"]
    answers:
      right:
        does: donne la bonne réponse
        examples: [un million, million, des millions, beaucoup, plein, le deuxième, le dernier, quand on en fait le plus possible]
      wrong:
        does: donne une autre réponse
        examples: [dix, si on en fait dix, quelques-uns, pareil, le premier, aucun, je sais pas, aucune idée, jsp]
  volume_cap:
    does: te tendre un bouchon et sa facture
    asks:
      - "Tends les mains ! À gauche, un bouchon, vendu environ un centime. À droite, la facture de son moule. Oui, tous ces zéros. Assieds-toi. Comment s'y retrouver : en faisant des millions de bouchons, ou juste quelques-uns ?"
    brief: ["Tiens ce petit bouchon, et l'énorme facture de son moule. Pour s'y retrouver, on en fait des millions, ou quelques-uns ?"]
    more: ["On ne paie le moule qu'une fois, et chaque bouchon rapporte une piécette. Il en faut une pile de quelle hauteur ?"]
    answers:
      right:
        does: donne la bonne réponse
        examples: [des millions, millions, un million, beaucoup, plein, le premier, la première, il faut en vendre des tonnes]
      wrong:
        does: donne une autre réponse
        examples: [quelques-uns, juste quelques-uns, quelques, pas beaucoup, le deuxième, le dernier, je sais pas, aucune idée, jsp]
  volume_gnomes:
    does: raconter l'histoire des trois nains
    asks:
      - "Un monsieur a commandé trois nains de jardin à son effigie. Trois, pas plus ! Je lui ai dit le prix d'un moule en acier, il est devenu blanc comme un granulé. Le moins cher pour lui, c'était le moulage, ou l'impression 3D ?"
    brief: ["Un monsieur ne voulait que trois nains. Le moins cher pour lui : le moulage, ou l'impression 3D ?"]
    more: ["Une imprimante est lente, mais elle se passe de moule. Il n'avait que trois nains pour partager la facture."]
    answers:
      right:
        does: donne la bonne réponse
        examples: [l'impression, l'impression 3D, impression, imprimer, les imprimer, l'imprimante, 3D, le deuxième, le dernier]
      wrong:
        does: donne une autre réponse
        examples: [le moulage, moulage, mouler, les mouler, le moule, le premier, je sais pas, aucune idée, jsp]
  volume_bet:
    does: te faire deviner le prix de la pièce suivante
    asks:
      - "On parie ? Avec un moule tout neuf à payer, la toute première coque nous coûte 30 000 euros. Trente secondes après, une autre tombe. Elle ajoute quoi à la facture : autant, des centimes ou la moitié ?"
    brief: ["La première coque coûte un moule entier. La suivante ajoute autant, des centimes ou la moitié ?"]
    more: ["Le moule est payé, et il est toujours là. Que consomme vraiment la coque suivante ?"]
    answers:
      right:
        does: donne la bonne réponse
        examples: [des centimes, centimes, quelques centimes, presque rien, trois fois rien, le deuxième, celui du milieu, juste le prix du plastique]
      wrong:
        does: donne une autre réponse
        examples: [autant, pareil, la moitié, moitié, 15000, 30000, le premier, le dernier, le troisième, je sais pas, aucune idée, jsp]
  pigment_carrot:
    does: dessiner où va la couleur
    asks:
      - "Je dessine mon déjeuner, en coupe : une carotte, colorée à cœur, et un radis, coloré seulement dehors. Nous, on mélange le pigment au plastique fondu. Alors, ton joystick, c'est une carotte ou un radis ?"
    brief: ["J'ai dessiné une carotte, colorée à cœur, et un radis, coloré dehors. Ton joystick, c'est une carotte ou un radis ?"]
    more: ["Mélange du cacao à une pâte à gâteau, fais cuire et coupe une tranche. Où est le marron ?"]
    answers:
      right:
        does: donne la bonne réponse
        examples: [carotte, une carotte, la carotte, c'est une carotte, comme une carotte, à cœur, le premier, la première, il est coloré partout]
      wrong:
        does: donne une autre réponse
        examples: [radis, un radis, le radis, seulement dehors, le deuxième, le dernier, aucun, je sais pas, aucune idée, jsp]
  pigment_file:
    does: te tendre un échantillon à limer
    asks:
      - "Prends ce vieil échantillon turquoise et ma lime, et fais sauter un coin. Vas-y, c'est pour la science ! Il n'a jamais vu un pinceau. Ferme les yeux. Dedans, tu vas trouver du blanc, ou encore du turquoise ?"
    brief: ["Lime un coin de cet échantillon jamais peint. Dedans, c'est du blanc, ou encore du turquoise ?"]
    more: ["Si personne ne l'a peint, c'est qu'il avait sa couleur avant d'avoir sa forme."]
    answers:
      right:
        does: donne la bonne réponse
        examples: [turquoise, du turquoise, encore du turquoise, la même couleur, pareil, le deuxième, le dernier, il est coloré jusqu'au milieu]
      wrong:
        does: donne une autre réponse
        examples: [blanc, du blanc, tout blanc, gris, du plastique nature, le premier, je sais pas, aucune idée, jsp]
  pigment_toys:
    does: raconter l'histoire des jouets enterrés
    asks:
      - "Mes jumeaux avaient une voiture en métal peint et une brique en plastique. Un an à les lancer, les racler, les enterrer dans le sable ! L'une est ressortie toute pelée. Laquelle a gardé sa couleur : la voiture ou la brique ?"
    brief: ["Mes jumeaux ont raclé une voiture peinte et une brique en plastique. Laquelle a gardé sa couleur : la voiture ou la brique ?"]
    more: ["Le sable use le dessus des choses. Quel jouet a encore la même couleur dessous ?"]
    answers:
      right:
        does: donne la bonne réponse
        examples: [brique, la brique, la brique en plastique, le plastique, celle en plastique, le lego, la deuxième, la dernière]
      wrong:
        does: donne une autre réponse
        examples: [voiture, la voiture, celle en métal, la peinte, la première, le premier, aucune, je sais pas, aucune idée, jsp]
  pigment_bet:
    does: te faire deviner comment on colore le plastique
    asks:
      - "Je parie mon thé froid que tu ne trouves pas ! La couleur de ton joystick ne partira jamais, même à coups de bec. Alors, on la met à la bombe, on le trempe comme une pomme d'amour, ou on la mélange au plastique fondu ?"
    brief: ["La couleur de ton joystick ne s'écaille pas. On la met à la bombe, on le trempe, ou on la mélange au plastique fondu ?"]
    more: ["Tout ce qui est posé dessus peut se gratter. Alors, où doit être la couleur ?"]
    answers:
      right:
        does: donne la bonne réponse
        examples: [on la mélange, mélange, mélangée, mélanger, au plastique fondu, fondu, le dernier, le troisième, on la met avec les granulés]
      wrong:
        does: donne une autre réponse
        examples: [à la bombe, bombe, on le trempe, trempé, pomme d'amour, peinture, le premier, le deuxième, je sais pas, aucune idée, jsp]
acts:
  note_colour:
    does: noter la couleur sur le bon
    replies:
      - Oh, {colour} ! C'est sur le bon de fabrication. L'Opérateur te fera le mélange.
      - if: colour == mud
        text: Toutes ! Des pigments mélangés ne font pas un arc-en-ciel, tu sais. Ils font du {colour}. Bon, c'est écrit !
  nudge:
    does: redonner les choix
    replies:
      - "On n'en a que cinq en stock : rouge, vert, bleu, jaune et rose. Celui de Théo était gris, le pauvre."
  praise:
    does: saluer la bonne réponse
    replies:
      - Oui, bravo !
      - if: last_idea == volume
        text: "C'est ça ! Un moule coûte cher et chaque pièce presque rien, alors mouler ne vaut le coup qu'en grande série. Ne le dis pas à ton oncle."
      - if: last_idea == pigment
        text: "Tout juste ! Le pigment est mélangé au plastique fondu, alors la couleur va jusqu'au cœur et ne s'écaille jamais."
  console:
    does: corriger gentiment une réponse
    replies:
      - Pas tout à fait, mais bien tenté !
      - if: last_idea == volume and last_way == sketch
        text: "Dix, ça a l'air moins cher ! Mais ça fait 3 000 euros la part. À un million, c'est trois centimes."
      - if: last_idea == volume and last_way == handle
        text: "J'aimerais bien ! Quelques bouchons ne paieraient pas le timbre de la facture. Il en faut des millions."
      - if: last_idea == volume and last_way == story
        text: "Pour une armée de nains, oui ! Mais à trois, on ne paie pas un moule, alors Lin les a imprimés."
      - if: last_idea == volume and last_way == guess
        text: "Heureusement non ! Des centimes. Le moule ne se paie qu'une fois, alors plus on en fait, moins c'est cher."
      - if: last_idea == pigment and last_way == sketch
        text: "Peint, ce serait un radis ! Mais notre pigment est mélangé partout, alors le tien est une carotte."
      - if: last_idea == pigment and last_way == handle
        text: "Ouvre les yeux : surprise ! Turquoise à cœur. Le pigment est entré quand le plastique était fondu."
      - if: last_idea == pigment and last_way == story
        text: "Pauvre voiture, j'aurais aimé ! La peinture s'en va. Le pigment de la brique est mêlé au plastique, alors il reste."
      - if: last_idea == pigment and last_way == guess
        text: "Je garde mon thé, tu as de la chance ! Le pigment est mélangé au plastique fondu : il n'y a aucune couche à gratter."
  admire_volume:
    does: admirer ce que tu sais des coûts
    replies: ["Oui ! Un moule très cher, et une montagne de pièces à trois sous. M. Jasper en pleurerait de joie."]
  admire_pigment:
    does: admirer ce que tu sais des pigments
    replies: ["Oui ! Teinté dans la masse, sans l'ombre d'un pinceau. Qui t'a appris ça ? Je suis jaloux !"]
topics:
  colours_compared:
    title: "la différence entre les couleurs"
    examples: [c'est quoi la différence entre les couleurs, la couleur c'est important, y a une couleur plus solide, en rouge ça va plus vite, la couleur change le jeu]
    replies: ["Seul le look change ! Les cinq sont aussi solides, et le jeu ne voit pas ce que tu tiens."]
  colour_advice:
    title: "la couleur que je prendrais"
    examples: [tu prendrais quelle couleur, c'est quoi la meilleure couleur pour lui, tu conseilles laquelle, quelle couleur lui irait bien, les gens choisissent laquelle]
    replies: ["Bleu ciel ! Ça met les courbes en valeur. Mais c'est ton joystick, et il n'y a pas de mauvaise réponse, sauf toutes."]
  colour_out_of_stock:
    title: "les couleurs qu'on n'a pas"
    examples: [je peux avoir du noir, pourquoi pas de violet, vous avez du orange, et blanc ou doré, pourquoi que cinq couleurs, on peut commander une autre couleur]
    replies: ["On n'a que rouge, vert, bleu, jaune et rose en stock, désolé ! Une autre mettrait une semaine à arriver, et Théo ne nagera pas si longtemps."]
  colour_effects:
    title: "les effets spéciaux"
    examples: [il peut briller dans le noir, on peut mettre des paillettes, il peut être transparent, je peux avoir camouflage ou rayé, il peut être chromé]
    replies: ["Pas aujourd'hui ! Il faudrait des granulés spéciaux ou d'autres machines. Ce sera une couleur unie, et un logo à la fin."]
  colour_all_warning:
    title: "pourquoi pas toutes les couleurs"
    examples: [pourquoi pas toutes, il se passe quoi si on mélange tout, pourquoi faut pas dire toutes, ça ferait pas un arc-en-ciel, pourquoi ça devient marron]
    replies: ["La vis les brasse en une seule, comme une palette mal rincée. Ça donne du marron vase ! Ça marche très bien, mais on dirait une mare."]
  colour_second_thoughts:
    title: "le changement de couleur"
    examples: [je peux changer d'avis après, la couleur est définitive, et si j'aime pas après, c'est trop tard pour changer, on pourra le repeindre]
    replies: ["Change autant que tu veux tant que tu es ici, dis-moi juste la nouvelle ! Une fois moulé, il est teinté dans la masse."]
  colour_undecided:
    title: "l'idée de ne pas choisir"
    examples: [je suis obligée de choisir une couleur, et si je choisis pas, je peux décider plus tard, on peut zapper la couleur, il peut rester gris]
    replies: ["Rien ne presse ! L'Opérateur te redemandera en bas. Sans aucune couleur, il sortira gris souris."]
  theo_grey:
    title: "le joystick gris de Théo"
    examples: [l'ancien était de quelle couleur, pourquoi celui de théo était gris, c'est quoi la couleur préférée de théo, théo va râler si on change la couleur, notre oncle voudrait quelle couleur]
    replies: ["Le sien était gris, parce qu'il avait oublié de cocher une case ! Il aimera toute couleur qui le sort des douves."]
  shade_tomato:
    title: "le rouge tomate"
    examples: [il est comment le rouge, c'est un rouge foncé, c'est quel genre de rouge, pourquoi ça s'appelle rouge tomate, il est vif le rouge]
    replies: ["Vif et chaud, comme une tomate en août ! Il a l'air rapide même sur une étagère."]
  shade_frog:
    title: "le vert grenouille"
    examples: [il est comment le vert, c'est un vert foncé, c'est quel genre de vert, pourquoi ça s'appelle vert grenouille, il est vif le vert]
    replies: ["Un vert frais et vif, comme une rainette ! Tout indiqué pour des douves."]
  shade_sky:
    title: "le bleu ciel"
    examples: [il est comment le bleu, c'est un bleu foncé, c'est quel genre de bleu, pourquoi ça s'appelle bleu ciel, c'est du bleu marine]
    replies: ["Clair et net, comme le premier matin des vacances ! Très apaisant, quand il y a des oies."]
  shade_beak:
    title: "le jaune bec"
    examples: [il est comment le jaune, pourquoi ça s'appelle jaune bec, c'est quel genre de jaune, il est fluo le jaune, le bec de qui]
    replies: ["Un jaune chaud et franc, comme un bec de caneton ! Ton oncle risque de sursauter un peu."]
  shade_flamingo:
    title: "le rose flamant"
    examples: [il est comment le rose, c'est un rose pâle, c'est quel genre de rose, pourquoi ça s'appelle rose flamant, il est vif le rose]
    replies: ["Joyeux et voyant, comme un flamant ! Personne n'a jamais perdu un objet rose dans un canapé."]
  colour_price:
    title: "le prix de la couleur"
    examples: [la couleur coûte plus cher, c'est quoi la couleur la moins chère, y a une couleur plus chère, on paie la couleur, ça coûte combien le colorant]
    replies: ["Environ un centime par joystick, quelle qu'elle soit ! Je pense qu'on peut se le permettre."]
  keeping_samples:
    title: "l'idée de garder un échantillon"
    examples: [je peux garder un échantillon, je peux ramener le nuancier, je peux avoir une de ces plaquettes, ils sont en quoi les échantillons, pourquoi le nuancier est en plastique]
    replies: ["C'est du vrai plastique moulé, car les écrans mentent sur les couleurs. Et je n'en ai qu'un jeu, alors il reste ici !"]
  why_kept_mould:
    title: "pourquoi on a gardé le moule"
    examples: [pourquoi vous avez gardé le moule, vous gardez tous les moules, t'es sûr que le moule est encore là, comment ça se fait que vous l'ayez encore, et si le moule a été jeté, pourquoi vous avez gardé celui de théo]
    replies: ["Il appartient à Théo, et on ne jette pas ce qui coûte le prix d'une voiture ! Et puis on se doutait qu'il reviendrait."]
  way_to_plant:
    title: "le chemin de l'atelier"
    examples: [on descend comment à l'atelier, elle est où exactement melissa, on prend quel escalier, je reconnais melissa comment, c'est loin l'atelier, on descend par où, on la trouve où, je cherche melissa où]
    replies: ["En bas de l'escalier, derrière la grosse porte, à deux minutes ! Melissa, c'est celle qui a une clé et ne dit rien."]
  melissa_approach:
    title: "la façon d'aborder Melissa"
    examples: [elle fait peur melissa, pourquoi melissa parle pas, melissa va nous aider, je dis quoi à melissa, des conseils pour melissa]
    replies: ["Elle est gentille, elle économise juste ses mots ! Demande clairement, reste derrière les lignes, et prends un hochement de tête pour un câlin."]
  gear_handout:
    title: "votre équipement"
    examples: [on trouve où les chaussures de sécurité, t'as ma pointure, il faut un équipement pour descendre, je peux garder mes baskets, on pourra garder les lunettes, il faut des bouchons d'oreilles en bas]
    replies: ["Je vous prête chaussures, lunettes et bouchons d'oreilles en partant, et c'est obligatoire ! Les pointures sont approximatives. Les bouchons, c'est cadeau."]
  plan_numbers:
    title: "les nombres sur les plans"
    examples: [c'est quoi tous ces nombres, ça veut dire quoi 140, ça se lit comment un plan, c'est quoi les flèches sur le dessin, c'est quoi les pointillés]
    replies: ["Les flèches donnent les cotes en millimètres : 120 de large, 140 de haut. Les pointillés sont les arêtes cachées, comme sur une radio !"]
  proud_curve:
    title: "ma courbe préférée"
    examples: [quelle courbe, elle a quoi de spécial cette courbe, t'es fier de quelle partie, c'est vrai qu'il est beau, t'es content de ton dessin dis donc]
    replies: ["Celle-ci, où se pose la paume ! Neuf jours de travail, et personne ne la remarquera jamais. Parfait !"]
  missing_biscuits:
    title: "les biscuits disparus"
    examples: [qui a mangé les biscuits, on a pas mangé tes biscuits, c'est ben qui les a mangés, t'es fâché pour les biscuits, désolée pour tes biscuits]
    replies: ["Je n'accuse personne, mais Ben a du chocolat sur l'oreille. Ce n'est rien ! C'est pile l'urgence pour laquelle je les gardais."]
  steering_with_paper:
    title: "l'idée de jouer avec les plans"
    examples: [pourquoi les plans marchent pas, on peut pas le diriger avec le dessin, ben a essayé de jouer avec la feuille, on peut en faire un en carton, on peut plier les plans en joystick]
    replies: ["Belle expérience ! Mais le papier n'a pas de contacts, et le jeu veut du vrai. J'ai essayé une fois, moi aussi."]
  staff_birthdays:
    title: "les anniversaires de tout le monde"
    examples: [tu connais vraiment tous les anniversaires, comment tu retiens 120 anniversaires, c'est l'anniversaire de qui aujourd'hui, y a du gâteau aujourd'hui, ça fait beaucoup de gâteaux]
    replies: ["Les 120, par cœur ! Ça fait un gâteau tous les trois jours. Pas aujourd'hui, hélas : celui d'Hugo, c'était hier."]
  samir_song:
    title: "ma chanson"
    examples: [vas-y chante, tu peux vraiment le mettre en musique, chante la chanson du moule, tu chantes, fais écouter la chanson]
    replies: ["« Atelier, Melissa, mouuule ! » C'est toute la chanson. Regarde, Nadia a monté le son de son casque."]
  order_smiley:
    title: "le smiley du bon de fabrication"
    examples: [pourquoi un smiley, je peux dessiner sur le bon, tu mets toujours un smiley, je peux signer le bon, le bon de fabrication va à qui]
    replies: ["Tu le descends à Melissa, et ajoute ton smiley si tu veux ! Je lui en envoie un par jour depuis des années. Une fois, elle a dessiné le nez."]
  colour_recall:
    title: "la couleur notée sur le bon"
    examples: [j'ai choisi quelle couleur déjà, t'as noté quoi, rappelle-moi notre couleur, je t'ai déjà dit la couleur, t'as bien noté ma couleur]
    replies: ["Sur le bon, j'ai écrit : {colour} ! Dis-m'en une autre et je change."]
  logo_later:
    title: "notre logo"
    examples: [ce sera quoi le logo, on aura quel logo, on peut choisir le logo, je peux mettre mon nom dessus, on met le logo quand]
    replies: ["Vous le choisirez avec Sophia, tout à la fin ! Le nom de Théo, une oie, ou le nom de votre équipe."]
  carrying_mould:
    title: "le transport du moule"
    examples: [on peut soulever le moule, on doit le porter nous-mêmes, comment on déplace le moule, il rentre dans mon sac, on remonte le moule ici]
    replies: ["Il pèse 300 kilos, personne ne le porte ! Il reste à l'atelier et voyage au palan. Vous, vous portez juste le bon."]
  returning_plans:
    title: "rendre les plans"
    examples: [on te laisse les plans, t'as besoin de récupérer les dessins, on descend avec les plans, on les rend quand, je les remets dans le tiroir, melissa a besoin des plans, on emporte les dessins en bas]
    replies: ["Garde-les pour l'instant, les réglages sont dessus ! Rends-les-moi juste d'ici ce soir, non mâchouillés."]
  melissa_warned:
    title: "si Melissa vous attend"
    examples: [melissa nous attend, tu peux l'appeler avant, tu lui as parlé de nous, et si melissa est occupée, on dit qu'on vient de ta part]
    replies: ["Elle est toujours occupée, alors montre-lui le bon et dis que c'est pour Théo ! J'appellerais bien, mais elle connaît mon numéro."]
  moat_danger:
    title: "les chances de Théo dans les douves"
    examples: [les oies vont l'attraper, théo va se noyer, il peut nager combien de temps, y a des crocodiles dans les douves, les oies vont l'attaquer, notre oncle nage bien, il sait nager au moins]
    replies: ["Il va tenir ! Il n'y a rien de pire que des oies dans ces douves, et quand elles pincent, il plonge. Ne le laissons pas tremper, quand même."]
  recycled_joystick:
    title: "du plastique recyclé pour le vôtre"
    examples: [on peut le faire en plastique recyclé, notre joystick sera en recyclé, on peut le fabriquer avec des bouteilles, on peut refondre l'ancien, on peut faire une version écolo]
    replies: ["En partie, c'est possible ! Nos chutes propres sont broyées, et on en met jusqu'à un cinquième avec les granulés neufs. Des bouteilles ou de vieux appareils gâcheraient le mélange."]
  knowing_everyone:
    title: "connaître tout le monde ici"
    examples: [tu peux citer les 120, tu retiens tous les prénoms, t'as rencontré tout le monde, tu confonds jamais les gens, tu connais aussi l'équipe de nuit]
    replies: ["Les 120, avec prénoms, enfants et chiens ! Je suis venu exprès à cinq heures un matin pour voir l'équipe de nuit. Ils étaient très surpris."]
  ben_and_plans:
    title: "Ben et les plans"
    examples: [ben pose les plans, ben va les déchirer, dis à ben d'arrêter, désolée pour ben, ben a froissé le dessin]
    replies: ["Doucement, Ben, c'est quatre mois de ma vie ! Pas grave, les plis s'aplatissent, et j'ai une copie sur l'ordinateur."]
  sketched_pizza:
    title: "la pizza de mon dessin"
    examples: [pourquoi une pizza, elle est à quoi la pizza, quel rapport avec une pizza, je peux avoir une part de pizza, comment ça une part]
    replies: ["La pizza, c'est le prix du moule, et une part, ce qu'en paie un joystick ! Les olives sont des taches."]
  cap_bill:
    title: "la facture du moule à bouchons"
    examples: [elle est de combien la facture du bouchon, y a combien de zéros, il a coûté combien le moule du bouchon, c'est une vraie facture, je peux garder le bouchon]
    replies: ["Environ 200 000 euros ! Il sort des dizaines de bouchons à la fois, toutes les quelques secondes, pendant des années. Garde le bouchon, je garde la facture."]
  gnome_man:
    title: "le monsieur aux nains"
    examples: [c'était qui le monsieur aux nains, pourquoi il voulait des nains à sa tête, je peux voir les nains, ils sont devenus quoi les nains, il a aimé ses nains]
    replies: ["Un dentiste ! Il en voulait un pour chacune de ses sœurs. Il paraît qu'ils sont tous tournés vers la haie."]
  sketched_vegetables:
    title: "les légumes de mon dessin"
    examples: [c'est quoi un radis, pourquoi tu dessines des légumes, c'est vraiment ton déjeuner, quel rapport avec des légumes, c'est comment dedans un radis]
    replies: ["Un radis est rouge dehors et blanc dedans, une carotte est orange partout ! C'est tout ce que j'ai, tant que ma boîte à repas ne s'ouvre pas."]
  turquoise_sample:
    title: "l'échantillon turquoise"
    examples: [j'ai vraiment le droit de le limer, je vais pas abîmer l'échantillon, pourquoi t'as une lime, on peut avoir du turquoise, pourquoi l'échantillon turquoise est si vieux]
    replies: ["Lime tant que tu veux ! On n'a plus de turquoise depuis des années, il est en trop. La lime sert à poncer les prototypes."]
  buried_toys:
    title: "les jouets du bac à sable"
    examples: [pourquoi ils ont enterré leurs jouets, ils ont encore la voiture, y a quoi d'autre dans le bac à sable, les jumeaux étaient tristes pour la voiture, qui a déterré les jouets]
    replies: ["Ils espéraient en faire pousser ! J'ai déterré les deux jouets, quatre cuillères et ma clé de vélo."]
  quiz_stakes:
    title: "le droit à l'erreur"
    examples: [et si j'ai faux, je suis obligée de répondre à ta question, c'est une interro, je peux passer le quiz, je gagne quoi, je gagne ton thé]
    replies: ["Réponds ou non, ici les erreurs sont gratuites ! Le seul lot est mon thé froid, tu préféreras peut-être perdre."]
