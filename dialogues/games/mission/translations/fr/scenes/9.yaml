title: Les essais
place: Labo d'essais
intro: >-
  Le labo est blanc, silencieux et rangé par ordre de taille. Serge aussi, à peu de chose
  près. Aucune pièce ne passe sans son accord, et un joystick qui casse en plein saut serait
  fatal à Théo. Ben, qui a juré de ne pas blaguer, doit découvrir quels tests de qualité
  attendent la coque.
outro: >-
  Serge mesure, scrute et laisse tomber. Une coque de rechange est refusée pour un creux que
  lui seul peut voir. La meilleure rebondit, tournoie et s'immobilise, intacte.
  « Acceptable », dit Serge, qui doit s'asseoir un instant. Sur le téléphone, les oies ont
  démasqué Théo.
part: Rapport d'essais
replies:
  greet:
    - Bonjour. Je suis Serge. Vous êtes {player}, 1,68 mètre, et appuyé sur ma paillasse.
    - Serge, laboratoire d'essais. On me dit que vous êtes le comique du groupe. Il me faudra des preuves.
    - Entrez, {player}, et fermez la porte. Vous avez fait monter la température de 0,2 degré.
  quit:
    - Début des essais dans 10 secondes. Reculez de 1,5 mètre. Au revoir.
    - Au revoir, {player}. Je vais maintenant faire tomber votre joystick, à titre professionnel.
    - Laissez-moi les coques. Parallèlement au bord, je vous prie. Au revoir.
goals:
  quality_tests:
    title: Connaître les tests
    topic: les tests de qualité
    hints:
      - Demandez-moi quels tests la coque doit réussir.
      - Vous ignorez encore comment on contrôle une pièce, et une question y remédierait.
      - "La question correcte est : « Comment testez-vous la qualité ? »"
    replies:
      - "Trois tests. Un : je mesure au pied à coulisse, à 0,1 millimètre près. Deux : je cherche les retassures, qui sont des creux, et les bavures, qui sont des fuites. Trois : chute de 1 mètre. Je n'y prends aucun plaisir. Ou peu."
      - Primo, pied à coulisse, car l'ABS rétrécit d'environ 0,5 % en refroidissant. Secundo, recherche des retassures, ou creux, et des bavures, fines franges au plan de joint. Tertio, essai de chute à 1 mètre. Pas 99 centimètres.
      - "Je la mesure au pied à coulisse : 120 millimètres, plus ou moins 0,1. Je traque les retassures, où le plastique épais s'est affaissé, et les bavures, où il s'est échappé. Puis un essai de chute, de 1 mètre. Il simule une défaite."
    examples:
      - Quels tests le joystick doit-il passer ?
      - comment vous le testez
      - tests qualité
      - vous pouvez vérifier notre joystick
      - elle est assez bien notre pièce ?
      - vous faites koi comme tests
      - comment on sait si c bon
      - faut faire tester cette coque
      - les tests
      - vous cherchez quoi sur une pièce
      - controle qualiter
      - vous tapez dessus pour voir si ça casse ?
      - comment tu verifies la qualité
      - ça va passer ?
      - c assez solide ?
      - il faut que je sache quels contrôles elle subit
      - testez ça svp
      - vous cherchez quels défauts
      - comment vous la mesurez
      - c quoi le test de chute
      - parlez moi des essais
      - tu peux inspecter ça
      - elle a des defauts ?
      - comment être sûr qu'elle va pas péter
      - c'est quoi les contrôles
      - TESTEZ LA
      - on vient pour l'inspection
      - elle est aux normes ?
      - le crash test
      - ça sert a quoi le pied à coulisse
      - c quoi l'exam pour cette petite coque mdr
      - pourriez-vous valider notre coque
      - comment les pièces sont vérifiées
      - ya quoi comme tets
      - jme demandais comment on voit qu'elle est conforme
      - vous allez lui faire quoi a notre manette
      - comment vous voyez un défaut
      - comment on distingue une bonne pièce d'une mauvaise
      - elle va survivre à une chute ?
      - vous faites quoi pour être sûr que ça marche
      - elle a les bonnes dimensions ?
      - il se passe quoi dans ce labo
      - on sait comment qu'elle respecte les normes
      - vous allez pas la contrôler ?
      - elle passe quelles épreuves
      - la qualité est contrôlée comment
      - vous les testez toutes ?
      - ils servent à quoi ces instruments
  job:
    title: Le métier de Serge
    topic: mon métier
    replies:
      - Je suis technicien qualité. Je prélève des pièces sur chaque presse, je consigne les résultats et je remonte à la cause de chaque défaut. Depuis 17 ans, 4 mois et 2 jours. Environ.
      - Technicien qualité. Je prélève 5 pièces par presse et par heure, et je trace des courbes. Si elles dérivent, je trouve la cause avant les rebuts. On me paie pour avoir raison. Je le ferais gratuitement.
      - Mon titre est technicien qualité. Je contrôle des échantillons, je tiens des registres et je traque les causes des défauts. Cela exige un diplôme technique, de la patience et le goût de déjeuner seul.
    examples:
      - Quel est votre métier ?
      - vous faites quoi
      - c koi ton taf
      - métier
      - parlez moi de votre travail
      - c'est quoi votre rôle
      - ça fait quoi un technicien qualité
      - vous etes scientifique ou quoi
      - tu fais quoi dans la vie
      - vous aimez votre boulot
      - racontez votre journée
      - c quoi l'intitulé de votre poste
      - vous bossez ici depuis quand
      - j'aimerais connaître votre profession
      - ton metié
      - on vous paye vraiment pour faire tomber des trucs
      - vous êtes responsable de quoi
      - t ki et tu fais koi
      - c marrant comme job ?
      - c comment de bosser dans un labo
      - comment on devient technicien
      - votre fonction ?
      - c'est quoi vos missions
      - tu sers a quoi ici serge
      - VOUS FAITES QUOI DE VOS JOURNÉES
      - jme demande quelle est votre carrière
      - tu bosses comme quoi
      - expliquez votre poste
      - pourquoi avoir choisi ce métier
      - tu t'ennuies pas au taff
      - en quoi consiste ton travail
      - vous vous occupez de quoi
      - kes tu fais ici
      - faut quoi pour faire votre métier
      - jveux en savoir plus sur ton boulot
      - votre job dans l'usine
      - vous passez vos journées à quoi
      - vous êtes dans quelle branche
      - ça ressemble à quoi votre quotidien
      - tu gagnes ta vie comment
      - t'es une sorte d'ingénieur ?
      - c'est quoi votre spécialité
      - c'est quoi au juste un technicien qualité
      - on vous paie pour quoi
      - je sais pas trop ce que vous faites
      - c'est vous le testeur ?
