topics:
  planet:
    title: le plastique et la planète
    names: [pollution, environnement]
    examples: [le plastique c'est pas mauvais pour l'environnement, le plastique détruit la planète, l'usine pollue, le plastique c'est mal, c'est écolo tout ça, pourquoi faire du plastique si ça pollue, ça pollue pas trop]
    replies: ["Il fait de vrais dégâts : il vient du pétrole, et on en jette trop après un seul usage. Mais il allège les voitures, protège les aliments et sauve des vies."]
    brief: ["Le plastique est utile, mais nocif : on en jette trop."]
    more: ["Le monde en produit plus de 400 millions de tonnes par an, dont un tiers d'emballages. C'est là qu'il faut réduire."]
  recycling:
    title: le recyclage
    names: [recyclage, recyclé, recycler, bac de tri]
    examples: [comment marche le recyclage, le plastique se recycle, elle devient quoi ma poubelle jaune, comment on trie le plastique, ça se recycle]
    replies: ["Le plastique usagé est trié par sorte, lavé, broyé, fondu, et redevient granulés. Le plus dur, c'est le tri."]
    more: ["Des machines reconnaissent les plastiques à l'infrarouge, et les envoient dans le bon bac d'un jet d'air.", "Le plastique noir est le plus dur à trier, car il absorbe cette lumière."]
  recycling_rate:
    title: la part vraiment recyclée
    examples: [on recycle vraiment combien de plastique, le recyclage c'est une arnaque, pourquoi on recycle pas tout, ça sert vraiment de trier]
    replies: ["Dans le monde, environ 9 % seulement des déchets plastiques sont recyclés. Le reste est enfoui, brûlé ou perdu."]
    more: [Trier du plastique sale et mélangé coûte souvent plus cher que d'en acheter du neuf. Les bouteilles s'en sortent bien mieux.]
  recycling_codes:
    title: les chiffres dans les triangles
    names: [symbole de recyclage]
    examples: [c'est quoi le triangle avec un chiffre, les numéros sur le plastique veulent dire quoi, comment savoir quel plastique c'est]
    replies: ["Le chiffre désigne le plastique : 1 PET, 2 et 4 polyéthylène, 3 PVC, 5 polypropylène, 6 polystyrène, 7 les autres."]
    more: [Les flèches ne promettent pas qu'il sera recyclé. Cela dépend de l'endroit où l'on habite.]
  regrind:
    title: le broyé
    names: [broyé, rebroyé, broyeur, paillettes]
    examples: [pourquoi seulement 20 pour cent, pourquoi pas que du recyclé, comment marche le broyeur, le plastique recyclé est moins solide, il sert à quoi le broyeur, on met quoi dans le broyeur]
    replies: ["Des chutes hachées en paillettes pour être remoulées. On les mêle à du neuf, car chaque fusion les affaiblit un peu."]
    more: ["La chaleur et les lames raccourcissent les chaînes. À une part sur cinq, la différence se voit à peine."]
  oceans:
    title: le plastique en mer
    names: [océan, océans, mer]
    examples: [comment le plastique arrive dans l'océan, et les tortues, le plastique tue des animaux, y a un continent de plastique, vous jetez du plastique dans la rivière, ça tue les tortues]
    replies: ["Des millions de tonnes rejoignent fleuves et mers chaque année, surtout des déchets non ramassés. Tortues et oiseaux les avalent ou s'y empêtrent."]
    more: ["Le « continent » du Pacifique est plutôt une soupe, grande comme trois fois la France. Mieux vaut l'arrêter à terre que la repêcher.", "Pour une tortue, un sac qui flotte ressemble tout à fait à une méduse."]
  microplastics:
    title: les microplastiques
    names: [microplastiques, microplastique]
    examples: [y a du plastique dans mon corps, d'où viennent les microplastiques, on mange du plastique]
    replies: ["Des fragments de moins de cinq millimètres, venus des pneus, des habits, des peintures et des déchets. On en trouve partout, même en nous."]
    more: ["Leurs effets sur la santé sont encore étudiés. Comme ils sont presque impossibles à ramasser, il faut surtout en produire moins."]
  decompose:
    title: la durée de vie du plastique
    examples: [le plastique met combien de temps à se décomposer, ça pourrit le plastique, ça dure pour toujours, pourquoi le plastique se dégrade pas]
    replies: ["Des dizaines d'années à des siècles, d'après les estimations. Le plastique est trop jeune pour qu'on ait pu vérifier."]
    more: [Peu de microbes le digèrent. Le soleil et les vagues ne font guère que l'émietter en microplastiques.]
  bioplastics:
    title: les bioplastiques
    names: [bioplastiques, bioplastique, biodégradable]
    examples: [on peut faire du plastique avec des plantes, y a du plastique écolo, pourquoi pas du plastique biodégradable, on pourrait remplacer le plastique par quoi]
    replies: ["Certains plastiques viennent des plantes, d'autres se dégradent, et ce ne sont pas toujours les mêmes. Le PLA est le plus connu."]
    brief: ["Ce sont des plastiques végétaux, ou biodégradables."]
    more: ["Ils font 1 % du total, au plus. Les cultures prennent de la place, et un joystick ne doit pas pourrir en pleine partie."]
  climate:
    title: le plastique et le climat
    names: [réchauffement climatique, empreinte carbone, CO2, gaz à effet de serre]
    examples: [le plastique réchauffe la planète, ça fait combien de co2, le papier c'est mieux que le plastique, le verre c'est mieux]
    replies: ["Les plastiques causent 3 à 4 % des gaz à effet de serre, surtout à la fabrication. Le papier et le verre polluent aussi."]
    brief: ["Les plastiques causent 3 à 4 % des gaz à effet de serre."]
    more: ["Le verre est lourd à transporter, le papier gourmand en eau. Quelle que soit la matière, le mieux est de réutiliser."]
  energy:
    title: l'énergie de l'usine
    names: [électricité]
    examples: [vous consommez combien d'électricité, vous avez des panneaux solaires, vous gaspillez de l'eau, l'usine fait quoi pour la planète]
    replies: ["Polyforme consomme autant d'électricité qu'un gros village. L'eau tourne en circuit fermé, et la chaleur des presses chauffe les bureaux."]
    brief: [Polyforme consomme autant d'électricité qu'un gros village.]
    more: [Mouler un kilo de plastique demande un ou deux kilowattheures. Fabriquer ce kilo en demande bien davantage.]
  single_use:
    title: le plastique jetable
    names: [plastique jetable, usage unique]
    examples: [pourquoi les pailles sont interdites, faut interdire le plastique, pourquoi y a autant d'emballages en magasin]
    replies: ["Des objets qui servent dix minutes et durent des siècles. L'Europe a interdit pailles, couverts et assiettes en plastique en 2021."]
    more: ["Ils jonchaient les plages, et se remplacent facilement. Les seringues sont jetables pour de meilleures raisons."]
  what_can_i_do:
    title: les gestes utiles
    examples: [je peux faire quoi pour la planète, comment utiliser moins de plastique, je dois arrêter le plastique, comment on règle la pollution, comment aider contre la pollution, un ado peut y faire quoi]
    replies: ["Refuser l'inutile, réutiliser et réparer le reste, puis trier. Dans cet ordre."]
    more: [L'appareil le plus écolo est celui qu'on a déjà. Garder son téléphone un an de plus compte bien plus que refuser une paille.]
  e_waste:
    title: les déchets électroniques
    names: [déchets électroniques, DEEE]
    examples: [le joystick se recycle, je fais quoi d'une vieille manette, je peux jeter l'électronique à la poubelle]
    replies: ["Un vieil appareil va au point de collecte, jamais à la poubelle. On le broie pour récupérer les métaux et une partie du plastique."]
    more: [Une tonne de cartes électroniques contient bien plus d'or qu'une tonne de minerai.]
  landfill:
    title: la décharge
    names: [décharge, incinération, incinérateur]
    examples: [pourquoi pas brûler le plastique, les poubelles vont où, il devient quoi le plastique pas recyclé]
    replies: ["Environ la moitié des déchets plastiques du monde est enfouie, un cinquième brûlé. Rien de neuf n'en sort."]
    more: ["Un incinérateur filtre la fumée et récupère la chaleur, mais rejette du CO2. Un feu de jardin ne filtre rien."]
  ecodesign:
    title: l'écoconception
    names: [écoconception, éco-conception]
    examples: [comment concevoir un objet plus écolo, on peut le rendre plus réparable, vous faites exprès que ça casse]
    replies: ["Concevoir en pensant à la fin : moins de matière, un seul plastique, facile à ouvrir et à réparer."]
    more: ["Un gramme gagné sur une pièce faite dix millions de fois, c'est dix tonnes de plastique."]
  repairable:
    title: les objets réparables
    names: [réparable, réparables, Repair Café]
    examples: [pourquoi c'est si dur de réparer les objets, vis ou soudure c'est quoi le mieux pour réparer, on fait quoi dans un repair café]
    replies: ["Un objet est réparable s'il s'ouvre sans casser et qu'on trouve ses pièces. Les vis aident, la colle et la soudure beaucoup moins."]
    more: ["Dans un Repair Café, des bénévoles aident chacun à réparer ses affaires, en général gratuitement."]
  kilowatt_hour:
    title: les kilowattheures
    names: [kilowattheure, kilowattheures, kWh]
    examples: [ça fait combien un kilowattheure, ça veut dire quoi kwh, comment on mesure l'électricité]
    replies: ["L'unité des factures d'électricité : mille watts pendant une heure. De quoi faire bouillir une dizaine de litres d'eau."]
    more: ["Ou recharger un téléphone une cinquantaine de fois. Chauffer demande énormément d'énergie."]
  compost:
    title: le compostage
    names: [compost, compostage, compostable]
    examples: [ça veut dire quoi compostable, le plastique peut aller au compost, comment marche le compostage]
    replies: ["Des microbes changent épluchures et feuilles en une sorte de terreau. Le plastique ordinaire, lui, reste là."]
    more: ["La plupart des plastiques dits compostables demandent des semaines vers 60 degrés, en installation industrielle. Dans un fossé, ils restent."]
  recycling_limit:
    title: les limites du recyclage
    examples: [on peut recycler le plastique combien de fois, ça se recycle à l'infini, le plastique recyclé est moins bien, le recyclage l'abîme, on peut le refondre à l'infini, combien de fois on réutilise le même plastique, on peut le refondre combien de fois, on peut le faire fondre encore et encore]
    replies: ["Quelques fois seulement, car chaque fusion raccourcit ses molécules. On ajoute du plastique neuf pour qu'il reste solide."]
    more: ["Le verre et les métaux tournent presque sans fin. Le plastique, lui, prend souvent sa retraite en banc public."]
  ban_plastic:
    title: l'interdiction du plastique
    examples: [pourquoi on interdit pas le plastique, on pourrait vivre sans plastique, pourquoi pas arrêter d'en fabriquer, faudrait pas fermer cette usine]
    replies: ["Certains usages sont interdits, et d'autres pourraient suivre. D'autres se remplacent mal : seringues, gaines de câbles, casques."]
    more: ["La bonne question se pose objet par objet : est-il utile, combien de temps servira-t-il, et où finira-t-il ?"]
  oil_runs_out:
    title: la fin du pétrole
    examples: [il se passe quoi quand y aura plus de pétrole, on va manquer de plastique, il reste combien de pétrole, combien de pétrole part dans le plastique]
    replies: ["Les réserves connues dureraient une cinquantaine d'années, et le climat ne supporterait pas qu'on brûle tout. Le plastique peut aussi venir de plantes ou de vieux plastique."]
    more: [Moins d'un dixième du pétrole mondial devient du plastique. L'essentiel est simplement brûlé.]
  microplastics_health:
    title: les microplastiques et la santé
    examples: [c dangereux les microplastiques, j'ai du plastique dans le corps, ces petits bouts ça rend malade, comment les microplastiques entrent dans le corps, faut s'inquiéter des microplastiques, beurk on mange du plastique]
    replies: ["Presque tout le monde en absorbe des traces, par les aliments, l'eau et la poussière, et une bonne part ressort. Les effets sont encore à l'étude : de quoi jeter moins, pas de quoi paniquer."]
  recycling_worth_it:
    title: l'utilité du tri
    examples: [ça sert à rien de recycler, il paraît que le recyclage c une arnaque, la poubelle jaune finit pas brûlée, pourquoi s'embêter à trier, ce que je trie est vraiment recyclé]
    replies: ["Une partie du plastique trié est brûlée ou exportée, surtout les films et les mélanges sales. Les bouteilles propres sont bien recyclées, et ce qui n'est pas trié n'a presque aucune chance."]
  pollution_blame:
    title: à qui la faute pour les déchets plastiques
    examples: [c votre faute la pollution, vous faites pas partie du problème, vous culpabilisez pas de faire du plastique, l'usine pollue la mer, c la faute à qui tous ces déchets]
    replies: ["Les fabricants ont leur part, avec ceux qui vendent, achètent et jettent. Celle d'une usine, c'est de ne perdre aucun granulé, de réutiliser ses chutes et de faire durable."]
  greener_materials:
    title: si le bois ou le métal est plus écolo
    examples: [le bois c plus écolo que le plastique, le métal serait pas plus écolo, le papier c mieux pour l'environnement, pourquoi pas du bambou pour la planète, c quoi le matériau le plus écolo]
    replies: ["Parfois. Le bois et le papier repoussent et se décomposent, le métal et le verre se recyclent bien mais demandent beaucoup d'énergie. Le plus important, c'est combien de temps l'objet sert."]
