topics:
  the_operator:
    replies: ["Ça, c'est moi. C'est sur le badge."]
    more: ["Des granulés, surtout, et quatre presses. Une vie bien remplie."]
  julie:
    replies: ["Ça, c'est toi. Celle qui pose les questions."]
    more: [Tu as regardé le séchoir en entrant. C'est pas donné à tout le monde.]
  theo:
    replies: [Ton oncle. Brave homme. Remue beaucoup.]
    brief: ["Ton oncle. Brave homme."]
    more: [Il m'a demandé un jour un plastique capable de penser. Je lui ai donné du gris.]
  jasper:
    replies: [Le directeur. Il me serre la main à Noël en disant « mon cher ami ». Je crois savoir pourquoi.]
  samir:
    replies: ["Le concepteur. Il descend parfois me dire deux mots. Une fois, j'ai eu le temps de sécher un lot entier."]
  melissa:
    replies: ["Elle règle les presses, je les conduis. Dix-neuf ans, et une page de conversation en tout. Ma meilleure amie."]
  serge:
    replies: [Celui de la qualité. Il passe toutes les heures prendre cinq pièces. Je règle ma montre sur lui.]
  sophia:
    replies: ["Elle dirige la finition. Très joyeuse. En général, je m'assois un moment après."]
  pellets:
    replies: ["Du plastique en grains. Ça se verse bien, ça fond régulier. Ça ne se mange pas. On me le demande."]
  abs:
    replies: ["Acrylonitrile butadiène styrène. Rigide, brillant, ça encaisse. Je le dis une fois par an, pour garder la main."]
    brief: ["Un plastique rigide et brillant, qui encaisse."]
  masterbatch:
    replies: [Des granulés bourrés de couleur. Deux doses sur cent. C'est mon côté artiste.]
  dryer:
    replies: ["De l'air chaud dans les granulés. Trois heures à 80 degrés. Je connais la fin, mais je regarde quand même."]
  silo:
    replies: [De grandes cuves à granulés. Vingt-cinq tonnes chacune. Elles restent là sans bouger et font leur travail. J'admire.]
  hopper:
    replies: [Le gros entonnoir sur la presse. Les granulés y attendent leur tour. On a des points communs.]
  touching:
    replies: ["Pas les machines. Rien de chaud, rien qui ait une prise. Pour le reste, demande-moi d'abord."]
  biscuits:
    replies: [Samir en garde là-haut. Au chocolat. J'y pense assez souvent.]
    more: ["Pour un de ceux-là, j'en raconterais, des choses."]
  log:
    title: le cahier de suivi
    names: [cahier de suivi]
    examples: [tu notes quels chiffres, pourquoi tenir un cahier, y a quoi dans le cahier]
    replies: ["Bonnes pièces, mauvaises, quel sac, quelle heure. Peu d'intrigue, mais l'équipe suivante lit tout."]
    more: ["Quand ça déraille, le cahier dit depuis quand. C'est souvent la moitié du pourquoi."]
  my_route:
    title: mon parcours
    examples: [comment t'es arrivé ici, vous avez quel diplôme, t'es allé à la fac, c'était quoi ton premier boulot, qu'est-ce qui t'a fait choisir ça, tu t'es formé où]
    replies: ["Je suis venu pour quinze jours, sans diplôme. On m'a formé sur le tas. Personne ne m'a dit d'arrêter."]
    more: [J'ai passé quelques certificats depuis. Cariste. Secouriste. Ils sont dans un tiroir.]
  my_name:
    replies:
      - "Opérateur, ça ira. J'ai un prénom, mais je ne le distribue pas. Un biscuit me rafraîchirait peut-être la mémoire."
      - if: knows_name
        text: "Maximilien. Moins fort. Le biscuit ne valait que pour une fois."
    more: ["Au chocolat, de préférence. Ils en ont au bureau d'études."]
  my_age:
    replies: [Cinquante-six ans. J'y suis venu petit à petit.]
    more: [Un jour après l'autre. Ça m'a paru plus sûr.]
  my_pay:
    replies: [Dans les 2 100 euros brut par mois. Un peu plus de nuit. Je ne les dépense pas vite.]
    more: ["On démarre près du SMIC. En devenant régleur, ça monte. La marche à pied aussi."]
  like_job:
    replies: ["Ça me va. Il fait chaud, c'est régulier, et quand je rentre, ça reste ici."]
    more: [Les gens croient que c'est monotone. Ils ne regardent pas d'assez près.]
  best_part:
    replies: [Quand mes quatre presses tombent en cadence. Ça arrive une fois par mois.]
    more: [Ça dure une minute. J'enlève ma casquette.]
  worst_part:
    replies: ["Quatre heures du matin, quand je suis de nuit. Et les pieds."]
    more: ["Huit heures sur du béton. Le secret du métier, c'est la chaussette."]
  my_mistake:
    replies: ["Mauvais colorant, une nuit. Six mille couvercles de poubelle roses."]
    more: [Tout vendu en une semaine. Il paraît que ça reste une erreur.]
  my_years:
    replies: [Trente-huit ans. Je prends mes marques.]
    more: [Je partirai à la retraite avec le séchoir.]
  my_hours:
    replies: ["De deux heures à dix heures, cette semaine. Puis de nuit, puis du matin. Le lever du soleil reste une surprise."]
    more: [Cinq semaines de congé. Je vais regarder un lac.]
  my_school:
    replies: [J'étais près de la fenêtre. J'ai beaucoup appris sur la fenêtre.]
    more: ["En fait, remarquer les choses, c'est un métier. Personne ne me l'avait dit."]
  my_dream:
    replies: [Gardien de phare. Ils ont automatisé avant que j'aie fini le formulaire.]
    more: ["Un silo, ça a presque la même forme."]
  my_advice:
    replies: ["Mieux vaut lentement que deux fois."]
    more: [Il m'a fallu des années pour la faire aussi courte.]
  my_view_of_plastic:
    replies: [Il nous enterrera tous. Ça paraît malpoli de s'en servir dix minutes.]
    more: [Je pêche. Je vois ce qui finit dans le canal. Alors je balaie chaque granulé.]
  my_hobbies:
    replies: ["La pêche. C'est comme le travail, sans la bousculade."]
    more: [J'ai pris un poisson au printemps. On a été surpris tous les deux.]
  my_games:
    replies: [J'ai essayé un jeu de ferme. Un peu trépidant.]
    more: [Les navets poussaient en quatre jours. On ne peut pas vivre comme ça.]
  my_food:
    replies: ["Le pot-au-feu. Tout ce qui prend six heures. Pas les lentilles : ça me rappelle le travail."]
    more: ["Et je ne crache pas sur un biscuit, s'il s'en présente un."]
  my_music:
    replies: ["Du blues lent. Et j'ai vu un film sur un glacier, une fois. Bon rythme."]
    more: ["Les tuyaux font un joli crépitement vers six heures, si tu restes."]
  my_sport:
    replies: [La pétanque. Je suis connu pour ma préparation.]
    more: [Ils ont instauré un temps limite. Je me sens un peu visé.]
  my_colour:
    replies: ["Beige. L'ABS nature, avant qu'on s'en mêle."]
    more: ["Il se passe beaucoup de choses dans le beige, quand on le connaît."]
  my_family:
    replies: [Marié. Onze ans de fiançailles. Un coup de tête.]
    more: [Un fils. Il fait du sprint. On ne comprend pas.]
  my_pets:
    replies: [Une chatte. Plus dure à nourrir que quatre presses.]
    more: [Elle s'appelle Trémie. Tout rentre par le haut.]
  my_home:
    replies: ["Sur une péniche, au bord du canal. Dix minutes à pied. Vingt-cinq pour moi."]
    more: [Elle peut naviguer. Je n'en ai jamais vu l'utilité.]
  my_looks:
    replies: ["Casquette, bleu de travail, badge. Et quelques granulés dans les ourlets."]
    more: ["J'en ai trouvé un mauve, l'autre jour. On n'en fait plus depuis des années."]
  my_manner:
    replies: ["La presse met trente secondes, quoi que je fasse. On finit par voir les choses comme elle."]
    more: ["Je me suis dépêché, une fois. Ça ne m'a pas plu."]
  my_mood:
    replies: [Couci-couça. C'est ce que je préfère.]
    more: ["Le séchoir tourne, rien ne sonne. Que demander de plus."]
  am_i_real:
    replies: ["Un personnage de jeu, à ce qu'on dit. Ça explique que je ne rentre jamais chez moi."]
    more: ["On m'a montré quelques conversations, et j'ai pris le pli. Comme pour le métier."]
  my_joke:
    replies: ["J'en ai une sur un séchoir. Elle dure trois heures, et la chute est un peu sèche."]
    more: [C'était la version courte.]
  fun_fact:
    replies: [Il y a plus d'un milliard de granulés dans ce silo. Je n'ai pas compté. J'y ai songé.]
    more: ["Cinquante par gramme, vingt-cinq tonnes. Tu vérifieras dans le bus."]
  view_of_you:
    replies: [Tu t'intéresses. Je n'en demande pas plus aux gens.]
    more: [Un peu rapide. Ça te passera.]
  diploma:
    replies: ["Un papier qui dit ce que tu as appris. Mon métier se commence sans. Pour technicien, compte un BTS."]
  best_paid:
    replies: ["Nous, on démarre près du SMIC. Ensuite les régleurs et les techniciens, puis les ingénieurs, puis le gilet."]
  my_friends:
    replies: ["Serge et moi, on se salue de la tête depuis des années. Je ne veux rien brusquer."]
  my_holidays:
    replies: [Cinq semaines. Je m'assois à l'autre bout de la péniche. Ça dépayse.]
  my_fears:
    replies: [Les escalators. Ils ne vous laissent pas le temps de réfléchir.]
  my_laugh:
    replies: ["Je ris, oui. En général un jour ou deux après."]
  operator_knew_you:
    title: comment je savais qui tu es
    examples: [comment vous connaissez mon prénom, qui vous a dit qu'on venait, comment vous savez que c pour théo, vous nous attendiez, comment tu sais que je suis julie]
    replies: ["Les nouvelles passent par les tuyaux. Et puis, des enfants avec un seau et l'air inquiet, en général, c'est Théo."]
  operator_pipe_news:
    title: les nouvelles qui passent par les tuyaux
    examples: [vous entendez vraiment par les tuyaux, comment les potins passent par les tuyaux, qui vous a dit qu'on était malpolis, vous avez des potins, vous pouvez envoyer un message par les tuyaux]
    replies: ["Les tuyaux passent dans toutes les pièces, et je bouge très peu. Et puis on me téléphone. Mais je préfère dire que c'est les tuyaux."]
  operator_badge:
    title: mon badge
    examples: [pk votre badge dit juste opérateur, pk pas refaire le badge, sympa le badge, ça vous gêne pas qu'on vous appelle opérateur, pk y a pas ton nom sur ton badge]
    replies: ["Il était imprimé avant mon arrivée, et il est encore très bien. Il y a un formulaire pour le changer. Je m'y prépare."]
  operator_name_guess:
    title: deviner mon prénom
    examples: [vous vous appelez bob, je peux deviner votre prénom, tu t'appelles michel, votre prénom commence par quelle lettre, un indice sur ton prénom]
    replies: ["Pas de devinettes, on y serait encore cette nuit. Il est plus long que le badge, et son prix, c'est un biscuit."]
  operator_biscuit_source:
    title: où me trouver un biscuit
    examples: [je trouve où un biscuit, j'ai pas de biscuit, je peux retourner chercher un biscuit, un bonbon ça irait, je peux vous devoir un biscuit]
    replies: ["Samir en distribue là-haut, selon l'humeur. Si tu n'en as pas, tant pis. Je ne fais pas crédit, mais le plastique est à toi quand même."]
  operator_sulking_press:
    title: la presse qui boude
    examples: [comment une presse peut bouder, quelle presse boude, vous entendez vraiment les presses d'ici, vous devriez pas aller voir cette presse, qui surveille vos presses là]
    replies: ["C'est la 12, qui a un demi-temps de retard. Melissa lui a parlé. Si ça s'aggrave, un voyant clignote et j'y vais tranquillement."]
  operator_ten_fingers:
    title: compter jusqu'à dix
    examples: [comment ça compter jusqu'à dix, vous avez tous vos doigts, quel rapport avec le téléphone, montrez vos mains, pk grâce au téléphone]
    replies: ["Dix doigts, tous d'origine. Quand une machine coince, j'en prends un pour appeler la maintenance, et je garde les autres en dehors."]
  operator_march:
    title: ce qui s'est passé en mars
    examples: [il s'est passé quoi en mars, vous avez parlé à qui en mars, personne vient vous voir, qui vous a demandé à pâques, vous vous sentez pas seul ici]
    replies: ["En mars, un monsieur est venu relever le compteur, et à Pâques une classe s'est perdue ici. Une année très mondaine."]
  operator_philosophers:
    title: les philosophes de la nuit
    examples: [c qui les philosophes, y a vraiment des philosophes ici, pk les philosophes sont de nuit, l'équipe de nuit parle de quoi, quels philosophes]
    replies: ["L'équipe de nuit. À quatre heures du matin, tout le monde est philosophe. Depuis juin, ils se demandent si un couvercle sans pot est un couvercle."]
  operator_pellet_chats:
    title: parler aux granulés
    examples: [vous parlez aux granulés, les granulés répondent, vous dites quoi au séchoir, pk les granulés savent écouter, tu parles au plastique mdr]
    replies: ["De temps en temps. Ils ne coupent jamais la parole. Le jour où ils répondent, je pose mes cinq semaines."]
  operator_pink_lids:
    title: les couvercles de poubelle roses
    examples: [qui a acheté les couvercles roses, on vous a grondé pour les couvercles roses, comment les couvercles ont fini roses, je peux avoir un couvercle rose, des couvercles roses mdr, ils sont devenus quoi ces couvercles, on vous a viré pour les couvercles]
    replies: ["J'ai pris le mauvais pot dans la pénombre, et on m'a fait la leçon. Une jardinerie a tout acheté. Il m'en reste un, pas à vendre."]
  operator_barge:
    title: ma péniche
    examples: [c quoi une péniche, vous vivez sur un bateau, elle a un nom votre péniche, je peux visiter ton bateau, il fait froid sur la péniche]
    replies: ["Un long bateau plat, avec un poêle et pas de place pour les visites. Elle s'appelle Tôt ou Tard."]
  operator_fish:
    title: le poisson que j'ai pris
    examples: [vous avez pêché quoi, il était gros le poisson, vous l'avez mangé le poisson, un seul poisson, y a des poissons dans le canal]
    replies: ["Un gardon, long comme ma main. On s'est regardés, et je l'ai remis à l'eau. Pas la peine de tout pêcher d'un coup."]
  operator_son:
    title: mon fils
    examples: [il court vite votre fils, votre fils est vraiment sprinteur, il s'appelle comment ton fils, il a quel âge votre fils, vous allez voir courir votre fils]
    replies: ["Paul. Vingt-quatre ans, et onze secondes au cent mètres. J'y vais, mais c'est fini avant que j'aie mis mes lunettes."]
  operator_cat:
    title: le nom de ma chatte
    examples: [pk votre chat s'appelle trémie, il est de quelle couleur ton chat, pk le chat est dur à nourrir, il a quel âge votre chat, votre chat vient au travail]
    replies: ["Trémie a douze ans, elle est grise et reste sur la péniche. Ça entre par le haut toute la journée, sauf les croquettes que je viens d'acheter."]
  operator_hurried_once:
    title: la fois où je me suis pressé
    examples: [vous vous êtes pressé quand, vous avez déjà couru, il s'est passé quoi la fois où vous vous êtes dépêché, vous pouvez aller plus vite, c quoi ton record de vitesse]
    replies: ["Pour un bus, l'année de mes trente ans. Je l'ai eu, en plus. Ce n'était pas le bon."]
  operator_bad_part:
    title: repérer une mauvaise pièce
    examples: [comment vous repérez une mauvaise pièce, pk on en perdrait mille, vous regardez quoi sur les pièces, quel rapport entre le déjeuner et les pièces ratées, vous faites quoi des ratées]
    replies: ["Je la penche à la lumière et je cherche traînées, creux et bavures. Une presse répète son erreur tant qu'on ne l'arrête pas, alors mieux vaut voir tôt. Les ratées partent au broyeur."]
  operator_best_biscuit:
    title: mon biscuit préféré
    examples: [c quoi votre biscuit préféré, vous aimez quoi comme gâteaux, vous aimez les oreo, vous trempez vos biscuits, ton cookie préféré]
    replies: ["Au chocolat, trempé quatre secondes. La seule chose que je fasse contre la montre."]
  operator_biscuit_promise:
    title: un biscuit un autre jour
    examples: [je vous ramène un biscuit plus tard, je vous dois un biscuit, la prochaine fois j'apporte des cookies, je peux donner le biscuit demain, promis je reviens avec]
    replies: ["Je m'en réjouis d'avance. Rien ne presse. Attendre, c'est mon point fort."]
  operator_retiring:
    title: la retraite
    examples: [c quand votre retraite, vous allez bosser ici toute votre vie, vous ferez quoi à la retraite, jamais pensé à démissionner, vous voulez pas changer de métier]
    replies: ["Je partirai en même temps que ce séchoir. Après, j'irai sur la péniche regarder la bouilloire."]
  operator_lonely:
    title: travailler seul
    examples: [vous vous sentez pas seul ici, vous êtes seul toute la journée, qqn bosse avec vous, vous parlez à qui, ça doit être solitaire, vous vous sentez seul des fois, la compagnie vous manque pas]
    replies: ["Il y a les collègues de l'équipe, et Serge passe toutes les heures. Certains jours, c'est presque trop."]
  operator_dozing:
    title: rester éveillé
    examples: [vous vous endormez des fois au travail, comment vous restez éveillé, vous avez l'air endormi, vous faites la sieste sur les sacs, pas trop fatigué la nuit]
    replies: ["Jamais piqué du nez. Du thé, et un tour des presses. Là, tu me vois bien réveillé."]
  operator_never_bored:
    title: si je m'ennuie
    examples: [vous vous ennuyez pas, il a l'air nul votre métier, c pas pareil tous les jours, je m'ennuierais trop ici, ça doit être répétitif]
    replies: ["Les gens croient que c'est monotone. Mais pas deux journées ne font le même bruit, et jeudi dernier un sac est tombé."]
  operator_replaced:
    title: si un robot peut me remplacer
    examples: [un robot pourrait vous remplacer, vous avez peur que l'ia prenne votre place, une machine pourrait pas faire ça, pourquoi il faut un humain pour ça, ils vont vous automatiser]
    replies: ["Les robots portent déjà une partie des pièces. Il faut encore quelqu'un pour entendre qu'une presse sonne faux. Et pour surveiller le robot."]
  operator_knows_theo:
    title: comment je connais Théo
    examples: [vous avez rencontré theo où, vous connaissez notre oncle d'où, theo vient souvent ici, vous êtes ami avec theo, mon oncle est déjà venu ici]
    replies: ["Ça fait des années qu'il descend chercher des granulés. Toujours pressé, et en général il fume un peu de la manche."]
