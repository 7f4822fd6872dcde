topics:
  theo:
    names: [Théo, Theo, oncle Théo]
    examples: [tu connais notre oncle, il est comment mon oncle, vous avez déjà rencontré théo, c'est qui l'oncle, tu le connais d'où théo]
    replies: ["Théo est un inventeur, coincé dans son propre jeu vidéo. Très doué pour les idées, moins pour lire ses propres avertissements."]
    brief: ["Théo est un inventeur, coincé dans son propre jeu vidéo."]
    more: [Il commande des pièces bizarres à Polyforme depuis des années. La plupart sont revenues roussies.]
  theo_stuck:
    title: l'accident de Théo
    examples: [comment théo est entré dans le jeu, il est arrivé quoi à notre oncle, pourquoi il est coincé dans un jeu, comment il s'est fait aspirer, pourquoi il est tout petit, attends il s'est passé quoi, comment il est rentré dans le jeu]
    replies: ["Il a appuyé sur Start en tenant le câble, et le jeu l'a aspiré. Il mesure trois centimètres et regrette beaucoup."]
    brief: ["Il a appuyé sur Start en tenant le câble, et le jeu l'a aspiré."]
    more: ["La science n'a pas d'explication. Théo en avait une, mais il l'a emportée.", "L'avertissement était collé derrière l'écran, pour ne pas gâcher le style."]
  theo_safe:
    title: les nouvelles de Théo
    examples: [théo va bien, mon oncle va s'en sortir, il va mourir, comment va théo, j'ai peur pour oncle théo, tu crois qu'on peut le sauver, il est encore vivant, les oies vont le manger, j'ai peur que théo s'en sorte pas, et si l'oie le rattrape, il va s'en sortir, on va réussir à le sauver, cette oie va lui faire mal]
    replies: ["Il tient bon, et court étonnamment vite en pantoufles. Avec un bon joystick d'ici ce soir, il sera là pour le dîner."]
    brief: ["Théo tient bon, mais il lui faut le joystick ce soir."]
    more: ["Il a survécu à toutes ses autres inventions, et certaines avaient des lames."]
  theo_lives:
    title: les vies de Théo
    names: [dernière vie, Game Over]
    examples: [il lui reste combien de vies, et s'il n'a plus de vies, il se passe quoi si c'est game over, il peut respawn, et si on échoue, il meurt si l'oie l'attrape, comment il a perdu une vie]
    replies: ["Il avait trois vies au départ, et les oies s'en occupent. Personne ne tient à savoir ce qui vient après Game Over."]
    brief: ["Il avait trois vies au départ, et les oies s'en occupent."]
    more: ["Théo comptait ajouter des vies bonus. C'est sur sa liste, juste après « prévoir une pause »."]
  theo_inventions:
    title: les inventions de Théo
    names: [inventeur, inventeurs, invention, inventions]
    examples: [il a inventé quoi d'autre, c'est déjà arrivé, pourquoi théo encore, c'est un savant fou, il a déjà fait ça]
    replies: ["Un grille-pain qui beurre, un cerf-volant d'intérieur et un parapluie qui suivait les gens. Tout marchait, c'était bien le problème."]
    brief: ["Un grille-pain qui beurre, et un cerf-volant d'intérieur."]
    more: [Les vrais inventeurs ratent beaucoup aussi. James Dyson a compté 5 127 prototypes de son aspirateur., Le parapluie de Théo court toujours. Il envoie une carte quand il pleut.]
  castle_goose:
    title: le Château des Oies
    names: [Château des Oies]
    examples: [il est coincé dans quel jeu, le jeu parle de quoi, je peux jouer au jeu de théo, y a combien de niveaux, il est bien son jeu, il s'appelle comment son jeu, c'est quel jeu ça]
    replies: ["Le Château des Oies, c'est le jeu maison de Théo : un château, des douves, beaucoup trop d'oies. La sortie est derrière leur roi."]
    brief: ["Le Château des Oies, c'est le jeu vidéo maison de Théo."]
    more: ["Chaque niveau est pire que le précédent, et il a oublié le bouton pause."]
  goose_king:
    title: le Roi des Oies
    names: [Roi des Oies]
    examples: [c'est qui le boss final, comment on bat le boss, il est gros le roi, qui règne sur le château, y a quoi dans la salle du trône]
    replies: ["Le boss final : un cou, une couronne et un sale caractère. On ne le bat pas, on saute par-dessus."]
    brief: ["Le boss final : un cou, une couronne et un sale caractère."]
    more: ["La manœuvre : gauche, gauche, esquive, saut. Il le prend très mal.", Il siffle juste avant de pincer. Tout est dans le rythme.]
  geese:
    title: les oies
    names: [oies, oie]
    examples: [pourquoi des oies, c'est dangereux une oie, pourquoi elles le poursuivent, les oies ont des dents, coin coin]
    replies: ["Théo cherchait l'ennemi le plus terrifiant possible, et il a pique-niqué un jour près d'un lac. Les oies n'oublient rien."]
    brief: ["Théo n'a pas trouvé d'ennemi plus terrifiant que les oies."]
    more: [Les vraies oies ont le bec dentelé et montent bien la garde. Celles du Capitole auraient sauvé Rome.]
  moat:
    title: les douves
    names: [douves]
    examples: [théo sait nager, pourquoi il est dans l'eau, c'est quoi l'eau autour du château, il va se noyer, théo va se noyer]
    replies: ["Un fossé plein d'eau autour d'un château. Théo sait nager. Les oies aussi, hélas."]
    more: [Les vraies douves empêchaient de creuser sous les murailles.]
  disguise:
    title: le déguisement de Théo
    names: [déguisement, pantoufle, pantoufles]
    examples: [pourquoi il est déguisé en oie, il a perdu sa pantoufle, théo est habillé comment]
    replies: ["Il est parti en pantoufles et robe de chambre. Avec quelques plumes, ça fait presque une oie."]
    brief: ["En robe de chambre, il passe presque pour une oie."]
    more: ["Le point faible, c'est le cri. Il a un accent."]
  pixels:
    title: les pixels
    names: [pixels, pixel]
    examples: [théo est fait de quoi maintenant, comment un écran fait une image, pourquoi il est tout carré]
    replies: [Les petits points colorés qui forment l'image d'un écran. Théo en compte actuellement quelques milliers.]
    more: ["Chacun mélange du rouge, du vert et du bleu. Un écran full HD en a environ deux millions."]
  mission:
    title: le sauvetage
    examples: [pourquoi on est là, pourquoi il faut un joystick, c'est quoi la mission, ça sert à quoi tout ça, comment on le sort du jeu, c'est quoi l'histoire]
    replies: ["Seul un joystick conçu par Théo peut le sortir de là, et le sien est en miettes. Il en faut un neuf aujourd'hui."]
    brief: ["Fabriquer un joystick aujourd'hui, pour sortir Théo de son jeu."]
    more: ["Il faut donc suivre un vrai produit de bout en bout, de l'idée à l'objet qui fait clic."]
  buy_one:
    title: les manettes du commerce
    examples: [on peut pas juste en acheter un, pourquoi pas une manette xbox, on peut le commander sur amazon, on a qu'à prendre un clavier, et ma manette de ps5, vous en avez pas un en stock, on peut pas utiliser ma manette, pourquoi pas en commander un en ligne, ma manette de xbox irait pas]
    replies: ["Le jeu n'obéit qu'au modèle de Théo, fabriqué à un seul exemplaire. Il appelait ça une mesure de sécurité."]
    brief: ["Le jeu n'obéit qu'au modèle de Théo, introuvable en magasin."]
    more: ["Les manettes du commerce sont fabriquées à peu près pareil, mais par millions."]
  old_joystick:
    title: le joystick cassé
    names: [boîte à goûter]
    examples: [comment le joystick s'est cassé, on peut pas recoller l'ancien, qui l'a cassé, pourquoi pas réparer le vieux, et avec du scotch, c'est qui qui a cassé le joystick, on peut pas le recoller, qui a cassé le joystick, on peut scotcher les morceaux, il a quoi celui qu'il avait, il est passé où son premier joystick]
    replies: ["Il est tombé quand Théo a disparu, puis une étagère lui est tombée dessus. Trop de morceaux pour la colle."]
    brief: ["Il est tombé, en trop de morceaux pour être recollé."]
    more: ["D'habitude, réparer est plus écolo. Mais une fissure recollée reste fragile, et un oncle en dépend."]
  unplug:
    title: l'idée d'éteindre le jeu
    examples: [pourquoi on éteint pas le jeu, on peut pas débrancher, mets le jeu en pause, faut redémarrer la console, on peut hacker le jeu, y a un code de triche]
    replies: ["Pas de pause, pas de code, pas de sauvegarde. Si on éteint le jeu, on risque d'éteindre Théo avec."]
    brief: ["Pas de pause, et éteindre risquerait d'effacer Théo."]
    more: ["La mémoire vive d'un ordinateur s'efface sans courant, et c'est là qu'il habite."]
  grown_ups:
    title: l'idée d'appeler les secours
    examples: [on appelle la police, nos parents sont au courant, faut pas prévenir maman, appelle les pompiers, pourquoi les adultes le font pas, tu peux pas le fabriquer à notre place, faut pas prévenir les parents, on va se faire engueuler par les parents, faut le dire à nos parents]
    replies: ["Les secours n'ont pas de formulaire pour les oncles coincés dans un jeu. La famille sait, soupire, et attend tout le monde pour dîner."]
    brief: ["La famille est au courant, et les secours n'y peuvent rien."]
    more: ["Et puis, qui fabrique ce joystick saura fabriquer le suivant. Avec Théo, ça compte."]
  deadline:
    title: le temps qui reste
    examples: [on a combien de temps, c'est pour quand, on va y arriver à temps, faut se dépêcher, il est quelle heure, il est tard, il reste combien de temps, et si on finit pas ce soir]
    replies: ["C'est l'après-midi, et il faut le joystick pour ce soir. Ça laisse le temps de poser des questions, pas de tout refaire."]
    brief: ["C'est l'après-midi, et il faut le joystick pour ce soir."]
    more: ["Un nouveau produit demande des mois. Si c'est possible aujourd'hui, c'est que celui-ci a déjà été fabriqué."]
  workshop:
    title: l'atelier de Théo
    names: [atelier de Théo, pain brûlé]
    examples: [pourquoi ça sent le brûlé, pourquoi c'est le bazar chez théo, théo habite où, pourquoi ça sent le pain brûlé]
    replies: ["Un garage plein de fils, d'idées à moitié montées et de tartines. Le détecteur de fumée a démissionné."]
    more: ["Théo classe par couches : plus c'est vieux, plus c'est profond."]
  sandwich:
    title: le sandwich moisi
    names: [sandwich moisi, confiture]
    examples: [il date de quand ce sandwich, t'as mangé le sandwich, pourquoi y a de la confiture dessus]
    replies: ["Un déjeuner de Théo, d'une année indéterminée. Il a plus de poils que son propriétaire."]
    more: ["La moisissure est un champignon. L'une d'elles a donné la pénicilline, mais sans doute pas celle-ci."]
  delivery_note:
    title: le bon de livraison
    names: [bon de livraison, bons de livraison]
    examples: [ça sert à quoi un bon de livraison, c'est comme un ticket de caisse, pourquoi y a un papier avec les colis]
    replies: ["Le papier qui accompagne un colis et dit qui envoie quoi à qui. Ennuyeux, sauf pour sauver un oncle."]
    more: ["Le client le compare au contenu du carton. Le prix arrive à part, sur la facture."]
  bus:
    title: le bus 4
    names: [bus 4, bus]
    examples: [c'est combien le ticket, on peut pas prendre un taxi, j'ai pas de sous pour le bus, il passe quand le bus du retour, et si on rate le bus, c'est loin, il dure combien le trajet en bus]
    replies: ["Le bus 4 met vingt minutes, coûte deux euros et n'attend personne. Plus rien n'étonne le chauffeur."]
    more: ["Ses sièges, ses poignées et ses boutons sont en plastique moulé. Quand on commence à le voir, on ne s'arrête plus."]
  canal_road:
    title: la rue du Canal
    names: [rue du Canal]
    examples: [y a vraiment un canal, pourquoi une usine près d'un canal, on est dans quelle ville]
    replies: ["Une vieille rue industrielle en bordure de ville, avec un canal et, c'est inquiétant, quelques oies."]
    more: ["Les usines s'installaient près des canaux, car les péniches transportaient lourd et pas cher. Les camions ont pris le relais."]
  phone:
    title: le jeu sur le téléphone
    names: [streaming]
    examples: [comment on voit théo sur le téléphone, théo nous entend, on peut parler à notre oncle, on peut appeler théo]
    replies: ["Le jeu est diffusé sur un téléphone : on voit Théo, mais il n'entend rien. Il communique en gesticulant et en courant."]
    brief: ["Le jeu est diffusé sur un téléphone : on voit Théo, mais il n'entend rien."]
    more: ["Le streaming envoie la vidéo par petits paquets, que le téléphone lit à mesure."]
  joystick:
    title: les joysticks
    names: [joystick, joysticks, manette, manettes]
    examples: [comment marche un joystick, qui a inventé le joystick, pourquoi ça s'appelle un joystick, comment le manche sait où je pousse]
    replies: ["Un levier qui transforme un geste en signaux électriques. On le penche, un interrupteur clique dessous, et un oncle part à gauche."]
    brief: [Un levier qui transforme un geste en signaux électriques.]
    more: ["Le mot vient des premiers avions, pilotés au manche à balai. Les grues et les fauteuils roulants en ont aussi."]
  joystick_size:
    title: la taille du joystick
    examples: [il est grand comment le joystick, il va peser combien, il faut combien de plastique pour un joystick, y a combien de pièces dans un joystick]
    replies: ["Il fait 120 millimètres de large, 140 de haut, et compte 14 pièces. La coque pèse environ 80 grammes, comme un kiwi."]
    brief: ["Il fait 120 millimètres de large, 140 de haut, et compte 14 pièces."]
    more: [Ses parois ne font que deux millimètres. Une paroi mince refroidit vite et économise la matière.]
  team_name:
    title: le nom de l'équipe
    names: [Chasse-Oies, Team Théo, Brigade Joystick]
    examples: [pourquoi il faut un nom d'équipe, ça sert à quoi un nom d'équipe, c'est important le nom d'équipe, jpeux inventer un autre nom]
    replies: ["Tout sauvetage exige un nom d'équipe. Ça ne sauve personne, mais ça fait bien en haut d'une liste."]
    more: ["À choisir avec soin : les noms finissent souvent imprimés quelque part."]
  start_button:
    title: le bouton Start
    names: [bouton Start]
    examples: [théo a écrit quoi sur les plans, pourquoi pas appuyer sur start, il se passe quoi si on appuie sur start]
    replies: ["Appuyer sur Start en tenant le câble, c'est ce qui a aspiré Théo. Il s'était même laissé un mot à ce sujet."]
    more: [Un bon concepteur rend l'erreur dangereuse impossible. Théo en a fait un pense-bête.]
  dyson:
    title: James Dyson
    names: [Dyson, James Dyson]
    examples: [c'est qui james dyson, pourquoi autant de prototypes pour un aspirateur, dyson a vraiment raté autant de fois]
    replies: ["Un inventeur britannique, connu pour son aspirateur sans sac. L'air y tourne si vite que la poussière en est éjectée."]
    more: ["Ses prototypes lui auraient pris environ cinq ans, en ne changeant qu'une chose à la fois."]
  penicillin:
    title: la pénicilline
    names: [pénicilline]
    examples: [elle fait quoi la pénicilline, comment une moisissure peut soigner, qui a découvert la pénicilline]
    replies: ["Un médicament qui tue de nombreuses bactéries. Alexander Fleming l'a remarquée en 1928, dans une culture qui avait moisi."]
    more: ["Il a fallu plus de dix ans à d'autres chercheurs pour en faire un remède. Manger un vieux sandwich ne marche pas."]
  theo_tiny:
    title: la vie à trois centimètres
    examples: [ça fait mal d'être si petit, ça fait quoi d'être dans le jeu, il sent quelque chose là-dedans, il sait qu'il est minuscule]
    replies: ["Ça n'a pas l'air douloureux. Il est un peu carré sur les bords, et chaque marche est une falaise."]
    more: ["On l'a vu prendre des notes, ce qui est inquiétant."]
  theo_meals:
    title: les repas de Théo dans le jeu
    examples: [il mange comment là-dedans, théo a faim, il fait comment pour aller aux toilettes dans le jeu, il peut dormir dans le jeu]
    replies: ["Il vit de cerises flottantes, à cent points pièce. Il n'a programmé ni lit ni toilettes, d'où l'urgence."]
    more: [Les oies ont pris tout le pain.]
  theo_family:
    title: la vie de Théo
    examples: [théo a une femme, notre oncle a des enfants, il a quel âge théo, théo vit tout seul, il est marié théo]
    replies: ["Théo a cinquante-deux ans et vit seul, sauf si le parapluie compte. Ses trois sauveteurs sont ses préférés."]
    more: ["Il a failli se marier, mais il avait amélioré la pièce montée."]
  theo_return:
    title: le retour de Théo
    examples: [théo va retrouver sa taille, il sort comment du jeu, il va rester petit pour toujours, il se passe quoi quand on le branche, comment le joystick va le sauver]
    replies: ["On branche le joystick neuf, on lui fait passer la dernière oie, et il ressort grandeur nature. Ses notes disent « sans doute »."]
    more: [Il serait sage de mettre un coussin devant l'écran.]
  go_in_too:
    title: l'idée d'entrer dans le jeu
    examples: [je peux aller dans le jeu moi aussi, on risque de se faire aspirer aussi, pourquoi on va pas le chercher dedans, je veux entrer dans le jeu]
    replies: ["Ça ferait deux personnes à sauver, et toujours pas de joystick. Personne ne touche à ce câble."]
    more: ["Et le jeu n'a pas de mode deux joueurs. Les oies, elles, jouent à quarante."]
  theo_again:
    title: les visites passées de Théo
    examples: [pourquoi vous dites encore théo, c'est déjà arrivé, il a fait quoi théo la dernière fois, théo vient souvent ici, il est déjà resté coincé, il a cramé quoi théo, notre oncle a déjà eu des ennuis ici]
    replies: ["Théo débarque chez Polyforme deux fois par an, en fumant légèrement. C'est la première fois qu'il envoie la famille."]
    more: ["La dernière fois, il lui fallait d'urgence une poignée pour l'intérieur d'un frigo."]
  factory_refuses:
    title: l'accueil que nous fera l'usine
    examples: [et si l'usine dit non, ils vont laisser entrer des enfants, et si l'usine est fermée, ils vont nous croire, on fait quoi en arrivant là-bas]
    replies: ["Polyforme est ouverte jour et nuit, et connaît assez Théo pour tout croire. Il suffit d'entrer, d'être poli et de poser des questions."]
    more: [Les gens adorent qu'on les interroge sur leur métier. Presque personne ne le fait.]
  all_steps:
    title: les étapes de la fabrication
    examples: [on a bientôt fini, il reste combien d'étapes, y a combien de niveaux, c'est quoi toutes les étapes, c'est encore long, rappelle moi les étapes, fais un récap]
    replies: ["Plans, moule, presse, matière, tests, électronique, finition : sept étapes, dans l'ordre. Puis la maison, et un oncle."]
    more: ["Presque tous les appareils en plastique ont suivi ce chemin, avec moins d'oies."]
  spare_joystick:
    title: un joystick de rechange
    examples: [on peut en faire deux, je peux avoir un joystick pour moi, faut pas en faire un de secours, et si on casse aussi celui-là]
    replies: ["On moule quelques coques en plus, car les tests les malmènent. On n'a le temps d'en finir qu'une, à porter à deux mains."]
    more: ["Ensuite, le moule retourne au râtelier. Connaissant Théo, pas trop au fond."]
  coming_along:
    title: "l'idée de vous accompagner"
    examples: [tu viens avec nous, vous nous accompagnez, tu peux nous ramener]
    replies: ["Le sauvetage, c'est vous. Les autres ont un poste à tenir, et le bus 4 fait le taxi."]
  tuba:
    title: "le tuba"
    examples: [c'est quoi l'histoire du tuba, je me suis vraiment coincé dans un tuba, comment ben est sorti du tuba]
    replies: ["Ben voulait voir d'où venait le son. Il a fallu du beurre et deux profs de musique."]
  who_steers:
    title: "le choix du pilote"
    examples: [qui va jouer, c'est qui qui pilote théo, je pourrai jouer moi]
    replies: ["Les mains les plus sûres prennent le joystick. Les deux autres crient des conseils."]
  will_it_work:
    title: "les chances que ça marche"
    examples: [et si ça marche pas a la maison, il marche déjà, t'es sûr que ça va marcher]
    replies: ["Il lui faut une bonne coque et son électronique. Tout est vérifié avant de partir, alors les chances sont bonnes."]
  skip_level:
    title: "les codes de triche"
    examples: [y a pas un code de triche, il peut pas sauter le niveau, on peut hacker le jeu]
    replies: ["Théo a retiré les codes de triche. Il voulait un jeu équitable, et il a eu le temps d'y repenser."]
  talking_to_theo:
    title: "l'idée de parler à Théo"
    examples: [théo nous entend, on peut parler à notre oncle, je peux envoyer un message à théo, théo sait qu'on l'aide, théo nous voit, et si on crie sur l'écran, il entend ce qu'on dit, attention théo, cours tonton cours]
    replies: ["Le jeu n'a pas de micro, donc rien ne passe. Il lève souvent le pouce vers l'écran : il compte sur quelqu'un."]
  castle_levels:
    title: "les niveaux du Château des Oies"
    examples: [y a combien de niveaux, y a quoi au niveau suivant, il est long le château des oies, c'est quoi le niveau le plus dur, théo est loin de la fin]
    replies: ["Théo n'a jamais dit combien il en a fait. Ils vont du jardin à la salle du trône en passant par les douves, avec toujours plus d'oies."]
  fighting_geese:
    title: "l'idée de combattre les oies"
    examples: [théo peut se défendre, pourquoi il tape pas l'oie, théo a une épée, on peut supprimer les oies, il peut devenir ami avec les oies]
    replies: ["Théo a donné trois gestes au héros : courir, esquiver, sauter. Les oies ne se combattent pas, ne s'effacent pas et ne discutent pas."]
  theo_walks_out:
    title: "pourquoi Théo ne sort pas seul"
    examples: [pourquoi théo sort pas tout seul, s'il peut courir pourquoi il faut un joystick, il peut pas marcher jusqu'à la sortie, pourquoi faut le diriger, il peut pas finir le jeu seul]
    replies: ["Il sait courir et se cacher, mais le dernier saut est trop haut pour un oncle. Il y faut le joystick."]
  supper:
    title: "le dîner"
    examples: [on mange quoi ce soir, y a quoi au dîner, c'est à quelle heure le dîner, on va rater le repas, théo vient dîner]
    replies: ["On dîne à huit heures, et Théo a son couvert. On parle de pâtes. Personne n'a osé proposer de l'oie."]
  theo_umbrella:
    title: "le parapluie de Théo"
    examples: [il est où le parapluie, je peux avoir le parapluie, comment un parapluie suit les gens, trop bien ce parapluie, il me faut un parapluie comme ça]
    replies: ["Le parapluie de Théo n'est plus à personne. Il avait des roulettes et aucune gêne. Aux dernières nouvelles, il suivait un facteur."]
  theo_customer:
    title: "d'où Polyforme connaît Théo"
    examples: [comment l'usine connaît notre oncle, théo est client, il commande quoi à polyforme, il y va depuis quand théo, ils l'aiment bien à l'usine]
    replies: ["Théo commande des pièces bizarres à Polyforme depuis des années, à l'unité. On l'y aime bien, un extincteur à portée de main."]
  joystick_making_time:
    title: "le temps de faire notre joystick"
    examples: [ça va prendre combien de temps le nouveau joystick, c'est faisable en un jour, il sera prêt à temps, on peut pas attendre des mois, combien d'heures pour faire le nôtre, c'est trop long pour théo, ça va prendre des heures, ça dure combien de temps en tout]
    replies: ["Un après-midi devrait suffire. Un nouveau produit prend des mois, mais ici les plans et le moule existent déjà."]
  theo_smoking:
    title: "pourquoi Théo fume un peu"
    examples: [pourquoi il fumait, théo était en feu, comment ça il fume un peu, il fume théo, pourquoi il est toujours roussi]
    replies: ["La fumée vient du gilet, jamais d'une cigarette. Théo teste ses inventions de très près."]
  game_afterwards:
    title: "l'avenir du jeu"
    examples: [il devient quoi le jeu après, il va supprimer le jeu, on pourra y jouer quand il sera sorti, il va vendre son jeu, elles deviennent quoi les oies après]
    replies: ["Une fois Théo sorti, le jeu aura un bouton pause et un câble bien plus court. Les oies gardent le château."]
  geese_escaping:
    title: "si les oies peuvent sortir"
    examples: [les oies peuvent sortir de l'écran, et si une oie s'échappe, l'oie peut nous attaquer, les oies vont le suivre dehors, on risque rien avec les oies]
    replies: ["Les oies sont nées pixels et restent pixels. Seul ce qui est entré peut ressortir, c'est-à-dire un oncle."]
  rescue_reward:
    title: "une récompense pour le sauvetage"
    examples: [on a une récompense si on le sauve, théo va nous payer, il nous doit une fière chandelle, on y gagne quoi nous, on sera des héros]
    replies: ["La récompense, c'est un oncle, grandeur nature et très reconnaissant. Il proposera peut-être une invention. Mieux vaut demander une pizza."]
