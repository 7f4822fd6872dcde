topics:
  work_here:
    title: une place ici, plus tard
    names: [stage, stage de troisième]
    examples: [je peux travailler ici, vous recrutez, je peux avoir un job d'été, faut quel âge pour bosser ici, je peux faire mon stage ici, tu m'embauches, vous prenez des stagiaires de 3eme, je pourrai bosser ici plus tard, vous me prendriez en apprentissage]
    replies: ["À quatorze ans, un stage d'observation. À seize ans, ou quinze après la troisième, un apprentissage. Polyforme manque toujours de gens curieux."]
    brief: ["Un stage à quatorze ans, un apprentissage à seize."]
    more: [Une courte lettre suffit. « J'ai moulé un joystick pour sauver mon oncle » devrait sortir du lot.]
  apprenticeship:
    title: l'apprentissage
    names: [apprentissage, alternance, apprenti, apprentis, apprentie]
    examples: [comment marche l'apprentissage, les apprentis sont payés, c'est mieux que le lycée normal]
    replies: ["Apprendre un métier moitié en cours, moitié en entreprise, avec un salaire. Les devoirs finissent parfois en magasin."]
    more: ["Il dure un à trois ans, et mène du CAP au diplôme d'ingénieur. À seize ans, on débute à un bon quart du SMIC."]
  diploma:
    title: les diplômes
    names: [diplôme, diplômes, BTS, bac pro, CAP]
    examples: [c'est quoi un bts, on peut bosser ici sans diplôme, c'est comment un bac pro]
    replies: ["Un diplôme prouve ce qu'on a appris. Un opérateur peut débuter sans, un régleur a souvent un bac pro, un technicien un BTS."]
    more: ["Ces formations se passent beaucoup en atelier, et on peut les reprendre à tout âge."]
  engineer:
    title: les ingénieurs
    names: [ingénieur, ingénieurs, ingénieure]
    examples: [ça fait quoi un ingénieur, comment devenir ingénieur, ingénieur ou technicien c'est quoi la différence]
    replies: ["Quelqu'un qui se sert des sciences pour trouver comment fabriquer un objet, et savoir s'il tiendra."]
    more: ["Il faut cinq ans d'études après le bac. Un technicien en fait deux ou trois, et reste plus près des machines."]
  toolmaker:
    title: les moulistes
    names: [mouliste, moulistes, outilleur, outilleurs]
    examples: [ça fait quoi un mouliste, qui fabrique les moules, comment devenir mouliste, qui a fabriqué ce moule]
    replies: ["Celui ou celle qui fabrique et répare les moules, au centième de millimètre. Un sculpteur de creux."]
    more: ["Dans le métier, le moule s'appelle un outillage. Les bons moulistes sont rares, et très recherchés."]
  setter:
    title: les régleurs
    names: [régleur, régleurs, régleuse, monteuse-régleuse, monteur-régleur]
    examples: [ça fait quoi un régleur, c'est quoi la différence entre régleur et opérateur, qui règle les machines]
    replies: ["Le régleur monte le moule et ajuste chaleur, pression et durée jusqu'à obtenir de bonnes pièces. Puis l'opérateur prend le relais."]
    more: ["C'est comme accorder une guitare à quarante cordes, dont chacune dérange les autres."]
  designer:
    title: les concepteurs
    names: [concepteur, concepteurs, designer, designers]
    examples: [un designer c'est un artiste, faut bien dessiner pour être designer, c'est comme un styliste]
    replies: ["Le concepteur décide de l'allure, du toucher et du fonctionnement d'un objet. Un peu artiste, un peu ingénieur, un peu arbitre."]
    more: [Bien dessiner compte moins que remarquer ce qui agace les gens.]
  technician:
    title: les techniciens
    names: [technicien, techniciens, technicienne]
    examples: [ça veut dire quoi technicien, un technicien c'est un scientifique, c'est important un technicien]
    replies: ["Un spécialiste de terrain, qui mesure, teste et cherche les causes. Un détective dont les suspects sont des machines."]
    more: ["Il y en a pour la qualité, la maintenance et les méthodes de fabrication."]
  assembler:
    title: les assembleurs
    names: [assembleur, assembleurs, assembleuse]
    examples: [ça fait quoi un assembleur, c'est pas ennuyeux d'assembler, qui monte les produits]
    replies: ["Quelqu'un qui transforme des pièces en vrac en un produit qui marche, vite et sans qu'il en reste."]
    more: ["On change de poste dans la journée, pour reposer les poignets et la tête."]
  maintenance:
    title: la maintenance
    names: [maintenance]
    examples: [ça veut dire quoi maintenance, elle fait quoi l'équipe de maintenance, faut entretenir les machines, c'est toi qui répares]
    replies: ["L'équipe qui garde les machines en forme, avec de la mécanique, de l'électricité et de l'oreille. Des médecins à burette."]
    more: ["Leur meilleur travail se fait avant la panne, en changeant les pièces usées à date fixe."]
  sales:
    title: la vente et la logistique
    names: [vente, logistique, commerciaux]
    examples: [ils font quoi les commerciaux, y a aussi des métiers de bureau, qui trouve les clients]
    replies: [La vente trouve les clients et fixe les prix. La logistique fait entrer les granulés et sortir les pièces. Chacune accuse l'autre.]
    more: ["Les deux doivent connaître le moulage, sinon elles promettent l'impossible pour mardi."]
  women:
    title: les femmes dans l'industrie
    examples: [les filles peuvent faire ce métier, y a beaucoup de femmes ici, c'est pas un métier d'homme, c'est dur d'être une femme ici, y a des filles ici, c'est pas un métier de mec, y a beaucoup de filles dans la conception]
    replies: ["Tous les métiers d'ici sont ouverts à tout le monde. Le palan porte les charges, et les presses n'ont pas d'avis."]
    more: ["En France, les femmes n'occupent qu'environ trois emplois industriels sur dix. Polyforme a été fondée par l'une d'elles."]
  best_paid:
    title: les salaires de l'usine
    examples: [qui gagne le plus ici, quel métier paie le mieux, ça paie bien l'usine, c'est qui le mieux payé]
    replies: ["Un opérateur débute près du SMIC. Régleurs et techniciens gagnent plus, les ingénieurs encore plus, et le directeur arrive en tête."]
    more: [Le salaire grimpe avec les compétences rares et les responsabilités. La nuit rapporte en général une prime.]
  school_subjects:
    title: les matières utiles
    examples: [je dois choisir quelles matières, la techno ça sert, faut être bon en quoi, je sais pas quoi faire plus tard, faut être fort en maths, je dois étudier quoi pour faire ton métier]
    replies: ["La techno, les maths et la physique aident, et savoir expliquer aussi. Personne n'a besoin d'un plan à quatorze ans."]
    more: ["Il faut visiter et essayer. Découvrir ce qui ennuie, c'est déjà utile."]
  minimum_wage:
    title: le SMIC
    names: [SMIC, salaire minimum, salaire brut, salaire net]
    examples: [le smic c'est combien, ça veut dire quoi brut, c'est quoi la différence entre brut et net]
    replies: ["Le salaire minimum fixé par la loi. En 2025, environ 1 800 euros brut par mois à temps plein."]
    more: ["Environ un cinquième part en cotisations, surtout pour la retraite et la protection sociale. Le reste, c'est le net : un peu plus de 1 400 euros."]
  ai_jobs:
    title: l'IA et les métiers
    examples: [l'ia va te piquer ton travail, tu utilises chatgpt au boulot, un ordinateur pourrait faire ton métier, y aura encore du travail quand je serai grand]
    replies: ["Des logiciels proposent déjà des formes et repèrent des défauts. Les humains décident, vérifient et réparent : les métiers changent plus qu'ils ne disparaissent."]
    more: [Personne ne sait jusqu'où ça ira. Savoir apprendre reste le pari le plus sûr.]
  sacking:
    title: les licenciements
    examples: [vous avez déjà viré quelqu'un, quelqu'un s'est fait licencier, on peut être viré pour une erreur, il se passe quoi si t'es en retard au travail]
    replies: ["C'est rare, et la loi exige un motif sérieux. Personne ne part pour une erreur de bonne foi. Trafiquer une sécurité, c'est autre chose."]
    more: ["Quand on a peur d'être renvoyé, on cache ses erreurs, et ce sont celles-là qui coûtent le plus."]
  strikes:
    title: les grèves et les syndicats
    examples: [les ouvriers font grève, y a un syndicat, et si les employés sont pas contents, on peut demander une augmentation]
    replies: ["Le personnel élit des représentants, qui parlent salaires et problèmes avec la direction. La grève est un droit, et la dernière portait sur les nuits."]
    more: ["Elle a duré deux jours. Depuis, les nuits sont mieux payées."]
  breaks:
    title: les pauses
    examples: [vous avez des pauses, elle dure combien ta pause déjeuner, on peut s'asseoir au travail, t'as le droit de faire la sieste]
    replies: ["En France, six heures de travail donnent droit à vingt minutes de pause au moins. On se relaie, car les presses n'en prennent pas."]
    more: ["Fatigué, on rate des choses. La pause fait donc partie des équipements de sécurité."]
  remote_work:
    title: le télétravail
    examples: [tu fais du télétravail, on peut bosser de chez soi, t'es obligé de venir tous les jours, on peut piloter la machine depuis son canapé]
    replies: ["Les plans et les commandes peuvent se faire de chez soi, de temps en temps. Une presse tient dans très peu de salons."]
    more: ["Ses chiffres se lisent de partout, mais il faut toujours quelqu'un pour tenir la clé."]
  best_job:
    title: le meilleur métier de l'usine
    examples: [c'est quoi le meilleur métier ici, quel métier est le plus facile, qui a le travail le plus dur, c'est qui le plus important ici, quel métier m'irait bien]
    replies: ["Ici, chacun pense que c'est le sien. Qui dessine aime la conception, qui bricole aime les presses, et les pointilleux font le bonheur du labo."]
    more: ["Qu'un seul métier manque, et aucun joystick ne sort au bout."]
  bad_marks:
    title: réussir avec de mauvaises notes
    examples: [et si je suis nul à l'école, je suis nul en maths, je peux bosser ici si je rate le brevet, je déteste le collège]
    replies: [Bien des bons régleurs et outilleurs s'ennuyaient en classe. Les maths passent souvent mieux avec une machine au bout.]
    more: ["Le lycée pro et l'apprentissage enseignent par la pratique, avec des passerelles vers des études plus longues."]
  disability:
    title: travailler avec un handicap
    examples: [une personne handicapée peut travailler ici, on peut faire ça en fauteuil roulant, et si on est daltonien, on peut bosser ici en étant dyslexique]
    replies: ["Oui. Les établis se règlent en hauteur, les alarmes clignotent autant qu'elles sonnent, et les consignes sont illustrées."]
    more: [Un poste rendu plus facile pour une personne l'est en général pour tout le monde.]
  need_university:
    title: "s'il faut aller à la fac"
    examples: [faut faire la fac pour ces métiers, on peut bosser ici sans aller à l'université, quels métiers demandent de longues études, la fac c'est mieux que l'apprentissage, je peux faire ça avec un cap]
    replies: ["La plupart des métiers d'ici se passent de la fac. Les opérateurs apprennent sur place, régleurs et outilleurs en apprentissage, techniciens et concepteurs en deux ou trois ans après le bac. Pour ingénieur, c'est cinq."]
  night_work:
    title: "tenir éveillé la nuit"
    examples: [y en a qui s'endorment la nuit, comment on reste éveillé toute la nuit, c'est horrible l'équipe de nuit, ils sont pas crevés ceux de nuit, ils dorment quand ceux de nuit]
    replies: ["Le plus dur, c'est quatre heures du matin. L'équipe de nuit dort le jour, bouge beaucoup et prend ses pauses à tour de rôle. Celui qui pique du nez va s'asseoir."]
  other_ambitions:
    title: "vouloir un autre métier"
    examples: [moi je veux être médecin, je préfère travailler avec les animaux, je serai footballeuse, l'usine c'est pas pour moi, je veux être youtubeur]
    replies: ["Bonne idée, et le mieux est de demander à quelqu'un du métier à quoi ressemble un mardi ordinaire. Beaucoup changent de voie ensuite, et rien de ce qu'on apprend n'est perdu."]
  promotion:
    title: "évoluer ou changer de métier"
    examples: [on peut avoir une promotion ici, un opérateur peut devenir régleur, on peut changer de poste dans l'usine, je pourrais finir patronne, on fait le même métier toute sa vie]
    replies: ["On monte et on change de poste, avec des formations payées par l'entreprise. Des opérateurs deviennent régleurs, des régleurs chefs d'équipe, et certains finissent par diriger une usine."]
  designer_or_engineer:
    title: "la différence entre concepteur et ingénieur"
    examples: [concepteur ou ingénieur c'est quoi la différence, un designer c'est pareil qu'un ingénieur, il fait quoi de plus l'ingénieur, je devrais être designer ou ingénieure, en quoi l'ingénierie diffère du design]
    replies: ["Le concepteur part de la personne : est-ce utile, confortable, clair ? L'ingénieur part de la physique : est-ce que ça tient, et peut-on le fabriquer ? Un bon produit a besoin des deux."]
  becoming_engineer:
    title: "devenir ingénieur"
    examples: [je veux être ingénieure, comment on devient ingénieur, faut étudier quoi pour être ingénieur, ingénieure ça me va mieux, faut combien de temps pour être ingénieur]
    replies: ["Beau projet. Il faut garder les maths et la physique, puis compter cinq ans après le bac, possibles en apprentissage payé. Et bricoler en attendant."]
