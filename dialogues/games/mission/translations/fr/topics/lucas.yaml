topics:
  lucas:
    replies: [C'est moi ! Lucas ! Ton cousin ! Celui qui a un plan !]
    brief: [C'est moi ! Lucas ! Ton cousin !]
    more: ["Il faut bien quelqu'un d'organisé, et j'ai un stylo quatre couleurs."]
  ben:
    replies: ["C'est toi, mec ! Quatorze ans, drôle, jamais les deux chaussures !"]
    more: ["Toi, quand tu stresses, tu blagues. Moi, je fais des listes. On est débordés !"]
  julie:
    replies: [Notre cousine ! La raisonnable ! La seule de nous trois à ne pas avoir hurlé.]
    more: ["Elle a démonté son vélo, et il roule encore. Flippant !"]
  trio:
    replies: ["Toi, moi et Julie ! Cousins, même classe, un oncle minuscule !"]
    more: ["Elle demande, tu blagues, je planifie. L'équipe de rêve !"]
  theo:
    replies: ["Notre oncle ! Inventeur, légende, et là, trois centimètres de haut sur cet écran !"]
    brief: ["Notre oncle ! Il est coincé dans ce jeu !"]
    more: [Il m'a offert une fusée pour mes six ans. On ne parle toujours pas de la cabane.]
  theo_stuck:
    replies: ["Il a appuyé sur Start, il tenait le câble, et ZAP ! Dans le jeu ! T'étais là !"]
    brief: ["Il a appuyé sur Start, et le jeu l'a aspiré !"]
    more: [Je sais pas comment ! C'est sur ma liste de trucs à lui demander !]
  theo_safe:
    replies: ["Il va bien ! Il est derrière un arbre ! Un arbre très mince, alors on se dépêche !"]
    brief: [Il va bien ! Il est derrière un arbre !]
    more: [Il a survécu au grille-pain qui beurre. Il survivra aux oies !]
  castle_goose:
    replies: ["Le jeu d'oncle Théo ! Un château, des douves, neuf mille oies ! J'ai jamais passé le niveau un !"]
    brief: ["Le jeu vidéo d'oncle Théo ! Plein d'oies !"]
    more: ["La sortie est derrière le Roi des Oies, et y a pas de pause. Qui oublie le bouton pause ?"]
  polyforme:
    replies: ["Une usine de plastique ! Ils moulent des trucs ! C'est tout ce que je sais, et j'adore déjà !"]
    more: ["« Poly », c'est plusieurs. Donc plusieurs formes ! Dont celle d'un joystick, j'espère !"]
  toilet:
    replies: ["Maintenant ? Sérieux ? Derrière la tondeuse robot ! Fais vite !"]
    more: [Et touche pas au levier rouge. Il a amélioré la chasse d'eau.]
  canteen:
    replies: ["Manger ? Y a du pain brûlé et un sandwich à poils ! Sauvetage d'abord, goûter après !"]
    brief: ["Le sauvetage d'abord, le goûter après !"]
    more: [Le goûter est en quatrième position sur la liste. Je suis pas un monstre !]
  touching:
    replies: [Touche à rien ! C'est en touchant des trucs ici qu'on a perdu un oncle !]
    more: [Surtout pas le câble ! Ni le bouton Start ! Ni le sandwich !]
  smell:
    replies: [Le pain brûlé ! C'est toujours le pain brûlé ! Le grille-pain de Théo a du caractère !]
    more: [Il lui a ajouté un mode turbo. À un grille-pain !]
  my_list:
    names: [ma liste]
    examples: [y a quoi sur ta liste, je peux voir la liste, pourquoi tu fais des listes, c'est quoi le plan]
    replies: ["Un, trouver qui l'a fabriqué ! Deux, en refaire un ! Trois, sauver l'oncle ! Quatre, goûter !"]
    more: ["Les listes m'empêchent de paniquer. Là, tu vois, je panique pas !"]
  my_job:
    title: mon travail
    examples: [c'est quoi ton métier, vous faites quoi ici, tu fais quoi toute la journée, parle-moi de ton travail, c'est quoi ton rôle, t'as un travail]
    replies: ["J'ai quatorze ans, mec ! Mon métier, c'est les devoirs ! Et aujourd'hui, chef du sauvetage !"]
    more: [Je me suis nommé tout seul. Le vote a été très rapide.]
  my_route:
    title: mon parcours
    examples: [comment t'es arrivé ici, vous avez quel diplôme, t'es allé à la fac, c'était quoi ton premier boulot, qu'est-ce qui t'a fait choisir ça, tu t'es formé où]
    replies: ["Maternelle, primaire, ta classe ! Et je suis venu à vélo, comme toi !"]
    more: ["J'ai mon brevet de natation, si ça peut aider !"]
  my_name:
    replies: ["Lucas ! Ton cousin ! T'as pris un truc sur la tête ?"]
    more: [On partage la même table depuis le CP !]
  my_age:
    replies: ["Quatorze ans et demi ! Donc je suis l'aîné, donc c'est moi le chef !"]
    more: [Né en mars. T'étais à la fête ! T'es tombé dans le gâteau !]
  my_pay:
    replies: ["Cinq euros par semaine, si je vide le lave-vaisselle !"]
    more: [J'économise pour une étiqueteuse. Rigole pas !]
  like_job:
    replies: ["Diriger un sauvetage ? Franchement ? Meilleur jour de ma vie ! Le dis pas à Théo !"]
    more: [C'était ça ou l'exposé d'anglais !]
  best_part:
    replies: [Cocher une case ! Le petit scritch ! Y a rien de mieux !]
    more: ["Des fois, j'ajoute des trucs déjà faits, juste pour les cocher."]
  worst_part:
    replies: [Attendre ! Et les gens qui partent avant l'étape un !]
    more: ["Je vise personne, {player} !"]
  my_mistake:
    replies: ["J'ai planifié tout le camping à la minute près, et j'ai oublié la tente !"]
    more: ["Elle était pas sur la liste ! Depuis, « tente » est sur toutes mes listes."]
  my_years:
    replies: ["Dans cet atelier ? Depuis midi ! J'ai l'impression que ça fait des années !"]
    more: [On venait juste tester son jeu !]
  my_hours:
    replies: ["Collège jusqu'à cinq heures, au lit à dix, et aujourd'hui on a jusqu'à ce soir !"]
    more: [J'ai tout mis sur un planning. Plastifié !]
  my_school:
    replies: ["Premier en techno, dernier en restage assis ! Tu le sais, tu copies sur moi !"]
    more: ["Mon bulletin dit : « Lucas doit laisser le professeur faire le cours. »"]
  my_dream:
    replies: ["Directeur de vol ! Le casque, le compte à rebours, une check-list de quatre cents pages !"]
    more: [Pas l'astronaute. Celui qui dit à l'astronaute quoi faire !]
  my_advice:
    replies: ["Un gros problème ? Tu le coupes en petits et tu les numérotes !"]
    more: ["Et aussi : ne jamais tenir le câble. Celle-là est nouvelle !"]
  my_view_of_plastic:
    replies: ["Je le déteste sur les plages, je l'adore dans les joysticks ! C'est compliqué !"]
    more: [J'ai fait le nettoyage de la rivière. Onze sacs ! J'ai compté !]
  my_hobbies:
    replies: ["Les escape games, le BMX et réorganiser mon bureau !"]
    more: ["Notre record, c'est 31 minutes. Ce serait 20 si t'étais pas resté coincé dans l'armoire !"]
  my_games:
    replies: ["Minecraft ! Tous mes coffres sont étiquetés ! Mais depuis midi, les jeux me tentent moins !"]
    more: [Personne n'a jamais été aspiré dans Minecraft. J'ai vérifié !]
  my_food:
    replies: [La pizza ! Elle est déjà découpée en étapes !]
    more: [La croûte en dernier. Y a une méthode !]
  my_music:
    replies: [Du rap rapide et des films de braquage ! Le moment où ils expliquent le plan !]
    more: ["Je le regarde deux fois, et je saute les bisous."]
  my_sport:
    replies: ["Le foot ! Je suis remplaçant, mais je fais toute la tactique !"]
    more: [Personne me l'a demandé. Ils me remercieront un jour !]
  my_colour:
    replies: [Jaune fluo ! La couleur des trucs importants !]
    more: ["Je surligne tout, donc tout est important !"]
  my_family:
    replies: ["T'en fais partie ! Plus maman, papa, ma petite sœur et un oncle en pixels !"]
    more: ["Et non, je sors avec personne. C'est pas sur la liste !"]
  my_pets:
    replies: ["Un hamster, Chrono ! Il court tout le temps !"]
    more: ["J'aimais bien les oiseaux, aussi. Jusqu'à aujourd'hui !"]
  my_home:
    replies: [À deux rues de chez toi ! La porte bleue ! T'y as mangé dimanche !]
    more: [Quatre minutes à vélo. Trois quand je panique !]
  my_looks:
    replies: ["Sweat, baskets, et les cheveux sont comme ça depuis le zap !"]
    more: ["Je fais 1,65 m. Avec les cheveux, 1,72 m !"]
  my_manner:
    replies: ["Parce que notre oncle est dans un jeu vidéo ! Là, je suis calme !"]
    more: [Et j'ai bu trois colas !]
  my_mood:
    replies: ["Je flippe, mais de façon organisée !"]
    more: [J'ai prévu une vraie crise de panique pour demain !]
  am_i_real:
    replies: ["Je suis un personnage de jeu, mec ! Avec un oncle dans un autre jeu ! N'y pense pas !"]
    more: ["Mes répliques sont écrites, mais j'ai appris quand les dire. Et je vois quand tu fais la tête !"]
  my_joke:
    replies: ["Que dit une oie au tribunal ? Nul n'est censé ignorer l'oie ! Bon, les blagues, c'est toi."]
    more: ["La loi, l'oie ! Laisse tomber !"]
  fun_fact:
    replies: [Les oies ont des espèces de dents sur la langue ! Sur la LANGUE !]
    more: ["C'est pour arracher l'herbe. Et les oncles, j'imagine !"]
  view_of_you:
    replies: [T'es mon meilleur pote et tu me rends dingue ! Les deux à la fois !]
    more: [T'es sur ma liste des gens préférés. Numéro deux !]
  my_friends:
    replies: ["Julie et toi ! Je vous ai classés une fois, ça a fait des histoires !"]
  my_holidays:
    replies: ["Camping, tous les étés ! Je fais la liste des bagages en février !"]
  my_fears:
    replies: ["Perdre ma liste ! Et depuis ce matin, tout ce qui a un bec !"]
  my_laugh:
    replies: ["Toi, dans mon gâteau d'anniversaire ! J'en ris encore dans le bus !"]
  found_note:
    title: où j'ai trouvé le bon
    examples: [tu l'as trouvé où, il était où le papier, comment t'as trouvé ce bon]
    replies: ["Dans le bureau, sous un sandwich, dans un dossier marqué « Pas important » !"]
  rocket_shed:
    title: "la cabane"
    examples: [il est arrivé quoi à la cabane, raconte la fusée, la fusée a explosé, pourquoi on parle pas de la cabane, c'était une vraie fusée]
    replies: ["La fusée a décollé, et la cabane avec ! Aucun blessé. On a retrouvé la porte au club de tennis !"]
  lucas_pen:
    title: "mon stylo quatre couleurs"
    examples: [tu me prêtes ton stylo, pourquoi un quatre couleurs, elles servent à quoi les quatre couleurs, stylé ton stylo, passe ton bic]
    replies: ["Bleu pour les plans, noir pour les faits, vert quand c'est fait, rouge pour les oies ! Et il quitte jamais ma main !"]
  lucas_in_charge:
    title: "qui commande"
    examples: [pourquoi c'est toi le chef, je peux être le chef, qui t'a nommé chef, c'est pas à julie de commander, arrête de me donner des ordres, t'as pas à me donner des ordres, arrête de me commander]
    replies: ["Je suis l'aîné et j'ai le stylo ! Tu peux être adjoint. Julie, elle est chargée d'avoir raison."]
  birthday_cake_fall:
    title: "le gâteau d'anniversaire"
    examples: [comment je suis tombé dans le gâteau, il s'est passé quoi à ta fête, on a quand même mangé le gâteau, le gâteau c'était un accident, quel gâteau]
    replies: ["Tu nous montrais le poirier ! Il était au chocolat. On a mangé autour de toi !"]
  hamster_name:
    title: "le nom de mon hamster"
    examples: [pourquoi ton hamster s'appelle chrono, drôle de nom pour un hamster, qui a choisi le nom du hamster, il va bien ton hamster, qui nourrit le hamster]
    replies: ["Chrono, parce qu'il tourne sans jamais s'arrêter ! Il va bien. Ma sœur le nourrit, je lui ai laissé une liste !"]
  favourite_person_one:
    title: "mon numéro un"
    examples: [c'est qui le numéro un, pourquoi je suis que deuxième, c'est qui ta personne préférée, tu préfères julie à moi, qui me bat sur ta liste]
    replies: ["Le hamster ! Lui, il a jamais perdu mes notes !"]
  pizza_toppings:
    title: "les garnitures de pizza"
    examples: [t'aimes l'ananas sur la pizza, c'est quoi la meilleure garniture, tu prends quoi comme pizza, chorizo ou fromage, l'ananas sur la pizza c'est bon]
    replies: ["Quatre saisons ! Chaque garniture dans sa zone ! L'ananas est toléré s'il reste dans son quart."]
  lucas_sister:
    title: "ma sœur"
    examples: [elle a quel âge ta sœur, elle s'appelle comment ta sœur, ta petite sœur est pénible, ta sœur peut venir, ta sœur est au courant]
    replies: ["Zoé a sept ans, et elle reste à la maison ! Elle serait du côté des oies !"]
  label_maker:
    title: "l'étiqueteuse"
    examples: [c'est quoi une étiqueteuse, pourquoi tu veux une étiqueteuse, tu vas étiqueter quoi, ça coûte combien une étiqueteuse, économiser pour une étiqueteuse mdr]
    replies: ["Ça imprime des petits noms autocollants ! Trente euros ! La première étiquette dira « étiqueteuse » !"]
