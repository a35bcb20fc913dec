/**
 * Written by scripts/bench/suggest/fit.ts, from half of the words of the Birkbeck spelling error
 * corpus (Roger Mitton) and of GNU Aspell's test set (Kevin Atkinson).
 */
import type { SlipTable } from "./slips.ts";

export const FITTED_ENGLISH: SlipTable = {
  10: `ely>ly mm>m nn>n oa>o ph>f pp>p z>s`,
  12: `^wh>^w ai>a ck$>k$ dge>ge igh>i ll>l rr>r te$>t$`,
  14: `ff>f ir>er lk>k our$>er$ pt>t ss>s`,
  16: `au>o cc>c ce>se de$>d$ e$>$ gg>g gh> ke$>k$ l$>ll$ me$>m$ nse>nce our>or tt>t`,
  18: `dan>den ea>e ey$>y$ ibl>abl ight>it oo>o tch>ch ul$>ull$`,
  20: `^ea>^e ^sc>^s ain$>ane$ bb>b ew>u id>ed it$>ite$ ore>or rn$>n$`,
  22: `^des>^dis ay>a ee>e el$>ell$ el>l ens>enc eri>er ie>e ned$>nd$ oun>on ous$>us$ ow>o
    ssi>sh ua>a x>ks`,
  24: `and>an ant$>ent$ cen>sen ch>c di>de e> ed$>d$ eo>o ern>en ey>y h> i> ied>yed in$>ine$
    nc>ns ne$>n$ oy>o ri>r ril>r row>rou rri>rr tal$>tle$ te>t tel>tl u> ur>er use>us w>
    ys>is`,
  26: `a> all>l ar$>er$ ce>s da>de ee>ea ei>ea ei>ie el$>al$ el$>le$ g> ib>ab ide>id ies>ys
    ily>ly ish>is it$>et$ j>g ma>me nda>nde ne>ni op>p or$>er$ ori>or ou>e ow>ou p> pl>p sc>c
    se$>ce$ th>the y$>e$ y>`,
  28: `^di>^de ak>ack au>a b> ded>ed des>dis ea>ee ele>ela eli>ele eme>me ery>ary f$>fe$ f>
    ht$>th$ ia>a ice>ise imi>im in$>en$ ita>ata itu>i len>lan m> nda>nd o> ome>om ons>on
    p$>pe$ par>per ren>ran rie>ry sc>s se>ce sel>sal st>s tab>tib tl>l wh>w y$>ee$ y>i`,
  30: `^e>^a an>en anc>enc ant>ent ary>ery aw>or bo>ba c> ci>i ci>si ct>c ded$>ed$ eg>ig enc>anc
    ent$>ant$ gh>f i>e ici>ic ie>ei ie>y ili>il iou>ou ir>ur ist>est iti>it k$>ck$ ke>k l>ll
    le$>el$ n> nin>in ou>o ous>es rn>n sti>ste str>st tie>ty ts>s tu> tu>to ul>ull ve>v
    xp>xsp`,
  32: `^al>^all ^en>^in ^im>^in al$>le$ am>an as>ass bi>b br>b c>s cy>y d> ea>ie enc>ent ent>ant
    er>ir era>ara ere>er ex>exs f>v gi>ge gu>g id> is>es ivi>ive l> lo>la m$>me$ m$>n$ m>n
    nd$>d$ nd>d nd>n ne>n og>ag oo>u ope>op ou>a oy>oi pt>p r> red$>rd$ ril>ral s> t$>te$ t>
    x> y$>ie$`,
  34: `$>e$ ^c>^s ^ex>^exs ^re>^rea ad>d al$>el$ ary>ry c>x cen>en cy>sy d$>ed$ da>d de>ed fi>fe
    ig>ag im>am ina>ana le>el lo>l ns>nc oi>io ol>al oun>ou por>pro ru>ro se$>es$ to>t u>o v>
    ven>vin ver>ve`,
  36: `^de>^di ^i>^e ^su>^se ^w>^wh a>o ab>ib abl>ibl c$>ck$ cu>co ea>ae ene>eni es$>ys$ es>se
    est>ist et>it ht>th ici>i k$>ke$ k>ck lo>li lo>ol mp>np ng$>n$ or>er or>ro rn>r rt>t
    ten>en th$>ht$ tio>sio ts>t ure$>er$ us$>es$ ut>t wo>we y>e y>ey`,
  38: `^e>^i ad>add ai>ia ain>ane am>amm b>p d>dd de>di e>i ect>act ed> ed>de ely>ley em>im en>
    end>ent es>ys ga>gi id>ied ien>an ies>y il>ill ina>a k>c le>li lt>t mp>m nat>ant op>ope
    ou> po>pe ru>ur sti>sta ta>ti te$>et$ te>et th>f to>ta to>te um>om um>u x>xs`,
  40: `a>e an>ain ati>iti ci> cr>rc da>di e>a eg>ag em>in en>ne ent$>$ er>re et>at ga>ag i>a ic>
    id>di il>li k> la>lo le$>al$ me>ma mi>me n$>ne$ n>nn nd>nde nte>nta ol>oll op>ap pe>ep
    ra>ar ri>ir ro>or s$>$ si>sa si>ssi sp>s the>tha tl>tle to>ot ts>tes tu>ti tu>tur u>a
    ul>al v>f vi>va`,
  42: `^a>^e ^o>^a ab>eab an>on ar>or at> cc>x con>com ct> en>an er> ie>ye il>al im>in im>mi
    it>at it>itt it>ti iv> k>ke ll>le ly> ma>mi me>em me>mi ra>rra rs>s rs>sr s>ss sa>si
    se>es su>se th>rth tl>tel tr>ter ts> u>uu ul> ye>ey`,
  44: `ag> all>el an> ca>co ec>ecc em> g>c ge>dge ina>an it> iti>i j> li>ly na>ni nc>nt ne>na
    on> ri>ry s$>es$ sa>sai te$>nt$ tr> us$>as$ z>`,
  46: `^con>^com a>u al$>$ ate>et ch> ci>ti e$>s$ eli>ili en>in er$>or$ ic>ick ie>a im>om ion$>$
    it>ite le$>ll$ le>lea lly$>le$ lly>ley n>m ns>n o>a o>e r>ar ra>rea tel>t ter>tor x>s y>a`,
  48: `^d>^b ac>ack ar>air ci>se di> ea>i ec>ex em>eme ent> es> es>ies he> il>ll io> ion> is>isi
    na> ne>me ng> on>oun ss>c t$>d$ tu>tio u>ou u>r ur> us>es us>ous us>use w>wh`,
  50: `>e ^a>^o ar> at>it ate>t c>ct ci>s d>t da>ta e>ea el> eli>le es>eas et>eat g>d he>a
    ic>ict il> is>iss nd>nt ng>nge on$>$ on$>ion$ or> p>b p>pe pe>pea re>rea ry>ly s$>e$ t>te
    v>ve`,
  52: `^b>^d al$>ial$ an>i ar>are ar>e ate>ent bl>bal bl>pl c>t ci>sa d>de ec> ent>at f>r ic>es
    ie> in>ein ing>e io>e li>ll ll> m>rm n$>ns$ na>ma na>nia nce>nt ne> nt$>te$ o>ow on>om
    ou>iou s>es st>ast t$>ed$ t>d ti>si ur>ure v>vi`,
  54: `a>ar ag>ac al> at>eat d$>b$ d$>e$ e$>es$ e$>t$ el>ill en>a en>ent ent>it er>ear es$>ies$
    g>ge in> it>id l>al l>e le>ll ly>ely ma>man me>eme n$>nd$ nc> nt> r>re ra> re>ar s>rs
    st>rst ta>tia te>nt ti> ti>sti ti>tio`,
  56: `^t>^c ac>ax an>ian b>be b>d ce$>ces$ ce>sa ci>ch ci>cie e$>ed$ el>all ent>on g>dg h>e
    h>he he>u i>er ina>en is>ise it>ist l>le l>u le> le>ele li> ly>rly n>ne nd> p>t ra>e
    ri>ria t>nt te> te>the y>r`,
  58: `>h >r a>ai al>ial ar>ari at>ent c>sc ci>cis ci>ssi d$>s$ d>ed el>er en>i en>ien ent$>ate$
    ent>ate er>o et> h>l h>t ic>ici ing> it>is l$>e$ li>eli ly>ily m>um me>mea me>men na>rna
    nc>s nd>rd nt>nta nt>te o>ou on>ion re> t>rt t>ti ti>ati`,
  60: `$>t$ ^c>^co a>an at>art at>ati b>ba b>v c>q ci>sci e$>h$ e>ec ent$>ite$ er>a es>y ic>e
    in>ion ing$>en$ it>iti l>il l>rl ly>ey n>ni n>r na>ana na>ona nt>ant o>oa on>oni re>rie
    s$>ce$ t>c ti>cti ti>iti`,
  62: `>a >i a>er a>ia a>s at>ast b>ab d>n d>rd di>idi e>r ed>ded ed>red h>i in>e io>a io>so l>c
    p>o p>pi r>e re>a st> t$>ted$ t>e u>ur w>e x>c y>er`,
  64: `$>s$ >c >d >g >o an>oun ar>al at>alt c>ch c>ck ce> ce>si ce>t d>b ed>en en>er er>u g>ng
    ie>te it>ert l>li l>t m>im n$>ng$ n>nt p>c q>c s$>t$ s>e s>si t$>e$ t>it t>k t>n u>ua`,
  66: `>y an>at d$>n$ d>g e>en ed>end en>ain es$>y$ i>io i>ti ic>isc in>nin l$>ly$ l>all l>n l>r
    l>ul n>an nt>rt p>pa p>pt p>sp r>ri ri>iri s>r ti>shi u>er us>e y$>ty$ y>ly`,
  68: `>l >n >s >t >u a>au al>nal b>bo c>e c>g ce>ces d$>nd$ d>ad e>ie en>o ent>ite g>r h>d h>r
    i>ia i>l i>t m>am n>un o>io on>e p>s ri>rr s>as s>o s>t t>l t>s te>ne ti>s y>d`,
  70: `an>ar at>tat b>f c>a c>co c>ss d$>r$ d>e d>nd e$>l$ en>enc f>s i>is i>si n>e n>on p>r r>l
    r>ry ri>n s>ce s>k s>sc t>at t>ct t>h t>st u>c u>s y>ty`,
  72: `$>d$ $>ed$ a>al a>en a>ha c>nc c>r c>tc d>a d>l d>z e>l en>ten g>n i>r l>a l>i m>t n>nd
    o>on p>po r>a r>n s$>st$ s>sh s>w t>a t>g u>n w>m w>u y$>s$`,
  74: `b>r e$>d$ e>es e>g e>n e>s f>t g>t h>k m>i m>u o>ho o>w p>m r>g r>h r>ro s>i s>l s>n s>p
    s>st t>u u>h`,
  76: `a>as a>l b>t c>n d>c d>i d>w e>h e>ia e>t en>u f>c f>l f>y g>s h>n i>c i>m l>lly l>o m>b
    n>l n>o n>t p>i p>n r>d r>p r>ur s>ci s>m s>v s>x t>ed t>f t>o t>th u>io v>r w>r y>s`,
  78: `a>ou t>tat`,
  80: `n>nti t>ter t>tit`,
  82: `$>y$ c>st i>en`,
  84: `t>ted`,
  86: `c>se e>ou i>ea`,
  88: `c>is`,
  90: `e>ai`,
  92: `e>is i>iti`,
  94: `>er >ti`,
  96: `e>eti`,
  98: `>ed`,
  104: `>en`,
  106: `>io >is`,
  108: `>it >ta`,
  110: `>ic >or`,
  114: `>es >in >nt`,
};
