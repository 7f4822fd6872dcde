topics:
  danger:
    title: les dangers
    examples: [ça peut être dangereux, la machine peut blesser, ça peut m'écraser la main, c'est quoi le plus dangereux ici, ton métier est dangereux, je peux mourir, c'est dangereux ton taf, la presse est dangereuse, c'est dangereux le broyeur, c'est dangereux un chariot, la machine est sûre, le robot est dangereux, c'est dangereux la soudure, c'est dangereux une presse, c'est dangereux l'air comprimé, le palan est dangereux, c'est dangereux le plastique chaud]
    replies: ["Une presse est brûlante et serre avec des tonnes de force : elle travaille donc derrière des protecteurs. En suivant les règles, on risque peu."]
    brief: ["Une presse brûle et écrase : on reste hors des protecteurs."]
    more: ["Les blessures les plus courantes sont plus banales : glissades, coupures et mal de dos.", "La plupart des accidents commencent par quelqu'un de pressé, qui gagne dix secondes."]
  touching:
    title: ce qu'on peut toucher
    examples: [je peux toucher, je peux appuyer sur le bouton, je peux essayer, je peux utiliser la machine, laisse-moi faire, il sert à quoi ce bouton]
    replies: ["Pas sans demander. Les machines, les boutons et tout ce qui chauffe sont réservés au personnel, qui dira ce qu'on peut tenir."]
    more: [Un acier à 230 degrés ressemble exactement à un acier à 20. C'est tout le problème.]
  handling:
    title: ce qu'on peut tenir sans risque
    examples: [je peux en tenir un, je peux toucher le joystick, je peux tenir le joystick fini, c'est sans danger de toucher la pièce finie, je peux toucher le plastique froid, je peux toucher les granulés, je peux ramasser une pièce froide, je peux tenir la coque refroidie, laisse-moi tenir la manette, j'ai envie de toucher notre manette, je peux appuyer sur les boutons du joystick, je peux essayer le joystick, le joystick est sans danger, je peux toucher le joystick fini, un prototype se tient sans risque]
    replies: ["Les pièces finies et froides, ou quelques granulés, se tiennent sans risque. On ne touche jamais aux machines ni à ce qui chauffe."]
  watching:
    title: l'endroit d'où regarder
    examples: [je peux regarder la machine, je peux regarder la presse tourner, je peux regarder par la vitre, je peux voir le broyeur, je peux regarder le robot, c'est sans danger de regarder d'ici, je peux rester ici, je peux rester derrière la ligne jaune, je vais me mettre bien loin, laisse-moi te regarder faire, je peux voir le chariot, j'ai envie de voir le moule s'ouvrir, je peux te regarder souder, je peux marcher dans l'allée, je peux regarder le moule, je reste à côté de toi, je peux regarder le palan]
    replies: ["On regarde depuis l'allée, derrière la ligne jaune, avec les lunettes et les mains loin des machines."]
  guard:
    title: le protecteur
    names: [protecteur, protecteurs, carter]
    examples: [pourquoi y a une porte sur la machine, et si on ouvre le protecteur, pourquoi le protecteur doit être fermé, il sert à quoi le protecteur, comment marche la porte de sécurité, il sert à quoi le capteur de la porte]
    replies: ["La porte coulissante autour du moule, qu'un visiteur n'ouvre jamais. Elle tient les mains à l'écart, et la presse s'arrête net si elle bouge."]
    more: ["Plusieurs capteurs séparés la surveillent, au cas où l'un lâcherait. Il est interdit de les neutraliser."]
  emergency_stop:
    title: l'arrêt d'urgence
    names: [arrêt d'urgence, gros bouton rouge]
    examples: [comment on arrête tout en urgence, je peux taper sur le bouton rouge, pourquoi le bouton est si gros, j'appuie sur l'arrêt d'urgence si quelqu'un est blessé, je peux appuyer sur le bouton rouge en cas d'urgence, je fais quoi si quelqu'un est coincé dans la machine, quand est-ce qu'on appuie sur l'arrêt d'urgence, il est où l'arrêt d'urgence, il sert à quoi le gros truc rouge, c quoi le champignon rouge]
    replies: ["Le gros champignon rouge de chaque machine. On n'y touche jamais pour rire, mais tout le monde doit le frapper en cas de danger."]
    more: ["Il est gros pour qu'un coude ou un genou suffise, et reste enfoncé jusqu'au réarmement."]
  safety_shoes:
    title: les chaussures de sécurité
    names: [chaussures de sécurité]
    examples: [pourquoi ces chaussures sont si lourdes, mes chaussures sont trop grandes, y a quoi au bout des chaussures, elles sont lourdes tes chaussures, je dois mettre des chaussures de sécurité, je peux avoir des chaussures de sécurité]
    replies: ["Des chaussures à bout renforcé, obligatoires dans l'atelier. C'est moche, mais les orteils plats aussi."]
    more: [L'embout est testé avec 20 kilos lâchés d'un mètre.]
  ear_plugs:
    title: les bouchons d'oreilles
    names: [bouchons d'oreilles, bouchon d'oreille]
    examples: [comment marchent les bouchons d'oreilles, le bruit peut rendre sourd, je suis obligé de mettre les bouchons d'oreilles, je peux avoir des bouchons d'oreilles, je vais mettre mes bouchons]
    replies: ["Des bouchons de mousse qui adoucissent le bruit, obligatoires dans l'atelier. Les écouteurs ne comptent pas : ils en rajoutent."]
    more: ["Le bruit détruit de minuscules cellules de l'oreille, qui ne repoussent jamais. En concert aussi."]
  safety_glasses:
    title: les lunettes de sécurité
    names: [lunettes de sécurité, lunettes]
    examples: [qu'est-ce qui peut arriver dans les yeux, mes lunettes de vue suffisent, les lunettes sont en quoi, je dois porter les lunettes, faut mettre des lunettes de protection, je peux avoir des lunettes, je vais mettre mes lunettes, pourquoi on porte des lunettes]
    replies: ["Des lunettes contre les éclats et les projections chaudes, obligatoires dans l'atelier. Les yeux sont livrés par deux, sans recharge."]
    more: ["Des lunettes ordinaires peuvent se briser, et laissent les côtés ouverts."]
  walkways:
    title: les allées balisées
    names: [allées balisées, allée, allées, ligne jaune]
    examples: [pourquoi rester derrière la ligne jaune, pourquoi je peux pas courir, elle sert à quoi la ligne jaune]
    replies: ["Des chemins peints qui séparent les piétons des machines et des chariots. Un visiteur n'en sort jamais, et ne court pas."]
    more: ["Les conducteurs savent où attendre les piétons, et personne n'a de surprise."]
  forklift:
    title: les chariots
    names: [chariots, chariot, chariot élévateur]
    examples: [pourquoi les chariots gagnent toujours, un chariot soulève combien, qui conduit le chariot, ça va vite un chariot, faut un permis pour le chariot, tu conduis le chariot toi]
    replies: ["L'engin qui soulève les palettes. Il pèse deux ou trois voitures, et seuls des adultes formés le conduisent."]
    more: ["Son contrepoids équilibre la charge. Électrique, il s'entend à peine : on croise le regard du conducteur avant de traverser."]
  lockout:
    title: la consignation
    names: [consignation, cadenas]
    examples: [pourquoi verrouiller le courant, et si quelqu'un rallume pendant la réparation, il sert à quoi le cadenas]
    replies: ["Avant une réparation, on coupe le courant et on cadenasse. La clé reste à celui qui a les mains dedans."]
    more: ["Trois personnes, trois cadenas. La machine ne redémarre que lorsque tout le monde est sorti."]
  burns:
    title: les premiers secours
    names: [premiers secours]
    examples: [et si je me brûle, et si du plastique chaud tombe sur la peau, y a une infirmière, tu t'es déjà brûlé, je me suis brûlé le doigt, comment on soigne une brûlure, je me suis coupé la main, ben est blessé]
    replies: ["On ne touche jamais le plastique chaud : il colle à la peau. Une brûlure se refroidit vingt minutes sous l'eau tempérée, sans rien arracher, et on appelle à l'aide."]
    more: ["Chaque équipe a ses secouristes. Grâce aux gants et aux visières, ils s'ennuient."]
  fire:
    title: les incendies
    names: [incendie]
    examples: [l'usine peut prendre feu, la machine peut exploser, le plastique est inflammable, y a déjà eu une explosion, y a déjà eu un incendie]
    replies: ["La plupart des plastiques brûlent, avec une sale fumée : d'où les extincteurs et les exercices. À l'alarme, on sort en marchant."]
    brief: ["La plupart des plastiques brûlent. À l'alarme, on sort."]
    more: ["Tiré du pétrole, le plastique contient presque autant d'énergie. Le vrai danger est la fumée : on ne retourne pas chercher son sac."]
  toxic:
    title: le plastique et la santé
    names: [bisphénol]
    examples: [le plastique est toxique, le plastique c'est mauvais pour la santé, ça donne le cancer, on peut manger dans du plastique, la fumée est toxique]
    replies: ["Le plastique ne se mange pas, ne se brûle pas et ne se renifle pas. Solide, il se manipule sans grand risque. Ce qui inquiète : certains additifs, les fumées et les microplastiques."]
    more: ["Pour les aliments et les jouets, les règles sont plus strictes. Le bisphénol A a ainsi été interdit dans les biberons."]
  spilt_pellets:
    title: les granulés renversés
    names: [granulés renversés, larmes de sirène]
    examples: [pourquoi les granulés glissent, pourquoi c'est comme du verglas, et si je renverse les granulés]
    replies: ["Sur un sol dur, les granulés roulent comme des billes. On les balaie aussitôt, pour les chevilles et pour la rivière."]
    more: ["Ceux qui filent à l'égout finissent sur les plages, où les oiseaux les prennent pour des œufs de poisson."]
  extinguisher:
    title: l'extincteur
    names: [extincteur, extincteurs]
    examples: [comment marche un extincteur, pourquoi rapprocher l'extincteur, je peux utiliser l'extincteur]
    replies: ["Une bouteille d'eau, de mousse, de poudre ou de gaz, qui refroidit ou étouffe un début de feu. Un visiteur, lui, donne l'alerte et sort."]
    more: ["Un feu a besoin de combustible, de chaleur et d'oxygène. Qu'un seul manque, et il s'éteint."]
  accidents:
    title: les accidents à l'usine
    examples: [quelqu'un a déjà perdu un doigt, y a déjà eu des morts ici, t'as déjà eu un accident, tu t'es déjà blessé, c'est quoi la pire blessure que t'as vue]
    replies: ["Personne n'est mort chez Polyforme, et tous les doigts sont là. Il y a eu des coupures, de petites brûlures et une entorse sur des granulés."]
    more: ["On note même les accidents évités de peu, pour corriger la cause avant qu'il y ait un blessé."]
  aches:
    title: le dos et les charges
    examples: [ça fait mal au dos, t'as pas mal aux pieds, faut être musclé, tu restes debout toute la journée, j'ai mal aux pieds]
    replies: ["L'usine use surtout le dos et les poignets. Alors les machines soulèvent, et les gens changent de tâche."]
    more: ["Pour le reste : plier les genoux, tenir la charge contre soi et demander de l'aide tôt."]
  evacuation:
    title: les évacuations
    examples: [et s'il y a un tremblement de terre, et si l'usine est inondée, elle est où la sortie de secours, on fait quoi si l'alarme sonne, et en cas d'attaque de zombies, elle est où la sortie incendie, je fais quoi s'il y a le feu]
    replies: ["Quelle que soit la catastrophe, on écoute le personnel. À l'alarme, on suit les panneaux verts jusqu'au parking, où l'on compte tout le monde."]
    more: ["C'est pour ça que les visiteurs signent à l'accueil : pour qu'on pense à les chercher."]
  dress_code:
    title: les cheveux et la tenue
    examples: [je dois m'attacher les cheveux, pourquoi mettre une charlotte, je peux garder mon sweat, pourquoi pas de bagues ni de colliers, il faut un casque]
    replies: ["On attache les cheveux longs, et on range bagues, écharpes et cordons de capuche. Une machine happe tout ce qui pend."]
    more: ["La charlotte, c'est pour les pièces qui toucheront des aliments. Personne ne veut de surprise dans son yaourt."]
  falling_load:
    title: "la chute d'un moule"
    examples: [et si la chaine casse, un moule est déjà tombé, pourquoi je dois baisser la tete]
    replies: ["La chaîne est contrôlée régulièrement et tient plusieurs fois sa charge. Malgré tout, personne ne passe dessous."]
    more: ["Seules les personnes formées conduisent le palan, et les charges voyagent bas et lentement."]
  explosion:
    title: "le risque d'explosion"
    examples: [ça peut exploser, la machine peut péter, ça risque pas de sauter]
    replies: ["Un plastique surchauffé peut dégager du gaz et gicler. Des capteurs surveillent chaleur et pression, et les carters arrêtent les projections."]
  sprained_ankle:
    title: la cheville foulée
    examples: [qui s'est foulé la cheville, il s'est passé quoi avec la cheville, qui a glissé sur les granulés, elle va mieux la cheville, comment quelqu'un s'est fait mal à la cheville]
    replies: ["Un livreur pressé, qui a rencontré une cuillerée de granulés renversés. Il était remis en trois semaines, et il y a maintenant un balai à chaque porte."]
  red_warning_lamp:
    title: les voyants des presses
    examples: [c quoi les lumières sur les machines, ça veut dire quoi le voyant vert, pk cette lampe clignote, il sert à quoi le voyant orange, pk les presses ont des feux tricolores]
    replies: ["Vert, ça tourne. Orange, il faut venir voir. Rouge, c'est arrêté par un défaut. Ils sont en hauteur, pour lire tout l'atelier d'un coup d'œil."]
  guard_sensors:
    title: ce qui empêche une presse de se fermer sur quelqu'un
    examples: [y a un capteur pour pas se faire écraser, la machine peut se fermer porte ouverte, qu'est-ce qui protège les mains, la presse sait si y a quelqu'un dedans, et si le capteur de sécurité lâche]
    replies: ["Une presse ne peut pas se fermer tant que son protecteur est ouvert : plusieurs capteurs séparés y veillent. Malgré tout, personne n'y met la main."]
  kit_discomfort:
    title: l'équipement de sécurité qui gêne
    examples: [mes bouchons me grattent, ces lunettes font de la buée, les bouchons me font mal, les lunettes de sécurité sont trop grandes, c trop inconfortable cet équipement]
    replies: ["On le garde dans l'atelier, même si ça gratte. Le personnel a d'autres tailles, et on en change hors de l'atelier."]
  hoist_record:
    title: si un moule a déjà été lâché
    examples: [le palan en a déjà lâché un, un moule s'est déjà décroché, quelqu'un a déjà fait tomber un moule, la chaîne a déjà cassé ici, y en a déjà un qui s'est écrasé]
    replies: ["Jamais chez Polyforme. La chaîne et le crochet sont vérifiés avant chaque levage, et tout le monde s'écarte quand même."]
  when_gloves:
    title: quand il faut des gants
    examples: [je dois mettre des gants, on a des gants nous, faut des gants pour porter les granulés, pk le personnel a de gros gants, je peux prendre le plastique à mains nues]
    replies: ["Les granulés froids et les pièces finies se passent de gants. Le personnel en met d'épais pour le plastique et l'acier chauds, auxquels les visiteurs ne touchent jamais."]
