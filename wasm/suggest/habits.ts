/** What the writers of each language mix up, mostly because it sounds the same. Model-written. */
import { FITTED_ENGLISH } from "./fitted_english.ts";
import { keySlips, readTable, type Slip, type SlipTable } from "./slips.ts";

const ENGLISH: SlipTable = {
  15: "ph>f ck>k,c ^kn,^gn>^n ^wr>^r ^wh>^w ^ps>^s mb$,mn$>m$ dge>ge,j",
  25: `ch>k ough>uf,uff igh>i,y ight>ite,yt,it eigh>ay,a,ai augh>or,aw,arf,af tch>ch qu>kw,cw
    c>k ti,ci,ssi>sh tion,sion,cian>shun,shon,shen,shn ture>cher,chur x>ks,cs,gs gn>n gue$>g$
    que$>k$,ck$ ous$>us$ oul>u,oo au>o ^wh>^h ai>e o>u`,
  35: `ough>o,ow,oo,of,off,or,u gh>f c,s s>z ss>z,zz g>j ed$>t$,d$,id$ ee,ea,ie oo,ew,ue,ui>oo,u,ew
    ai,ay,ei,ey>a,ay,ai oa,ow,oe>o,ow,oa er,ir,ur or,aw,au,oor,our,ore ou,ow oi,oy
    er$,or$,ar$,our$,re$>er$,a$ le$,el$,al$,il$>ul$,l$,le$ y$>ee$,ie$,e$,i$ sure>sher,zher
    ^one>^wun,^won ^u>^yoo,^yu al>or,ar`,
  45: "th>f,v ch>sh,tch k>c,ck ng$>n$ f>ph cks,ks,cc>x",
  50: "a,e,i,o,u,y",
};

// Accents have no tiles in French, so é is e here, and ç is c.
const FRENCH: SlipTable = {
  15: `o,au,eau an,en am,em in,ain,ein ph>f mb>nb mp>np th>t qu>q,k e$,s$,t$,x$,d$,p$>$
    ^h>^ ll>l mm>m nn>n pp>p rr>r tt>t ff>f cc>c ss>s`,
  25: `ss,c,s,sc tion,sion,cion ti>si,ssi,ci ai,ei,e er$,ez$,e$,ee$,et$,ai$,ais$,ait$ j,g,ge qu,c,k
    s>z gu>g y>i ill,y,ll>y,ill il,ille oeu,eu im,in,ym,un om,on am,em>an,en an,en>am,em
    ch>k,c oi>oa,wa,oua gn,ni ent$>e$ x>ks,gz,cs,s xc>x cc>x,ks cqu>qu,k ueil>euil emm>am h>`,
  35: `$>e$,s$,t$,x$ ^>^h f>ph i>y l>ll m>mm n>nn p>pp r>rr t>tt f>ff c>cc z>s eu,e ou>w,u w>ou,v
    ch>sh c$,g$,l$,z$,ts$,ds$,ps$,es$>$ um$>om$ pt>t`,
  55: "a,e,i,o,u b,p d,t f,v c,g m,n ch,j",
};

const SPANISH: SlipTable = {
  12: "b,v ^b,^v ll,y ^ll,^y h> ^h>^ ge,je gi,ji ce,se,ze ci,si,zi s,z mb>nb,nv mp>np nv>mb,nb,mv",
  22: `qu>k,q,c c>k rr>r r>rr x>s,cs,ks cc>c,x,cs,s xc>x,s,c sc>s,c,z gue>ge gui>gi y,i ñ>ni,ny,gn
    ^hue>^gue,^we ^bue>^gue ^hie>^ye,^lle ^>^h`,
  35: `>h c>qu,cc s>x d$>$,z$,t$ s$>$ ado$>ao$ ns>s bs>s ps>s pt>t,ct mn>n,nn nm>m,mm gu>w ni>ñ
    ch>x,sh j>h,x g>gu ^es>^s`,
  55: "a,e,i,o,u r,l m,n d,t b,p c,g b,d",
};

// ß has no tile, and is ss here.
const GERMAN: SlipTable = {
  12: "ä>ae ö>oe ü>ue ä>e äu>eu ie>i ss>s",
  20:
    `ah,aa>a eh,ee>e oh,oo>o uh>u ih,ieh>i,ie äh>ä,e,eh öh>ö üh>ü ck>k tz>z v>f,w ^v>^f,^w ph>f th>t rh>r
    ll>l mm>m nn>n pp>p rr>r tt>t ff>f d$>t$ b$>p$ g$>k$ ig$,ich$ ei,ai
    ^sp>^shp ^st>^sht sp>schp st>scht qu>kw dt>t,d pf>f e>ä eu>äu,oi`,
  32: `i>ie,ih a>ah,aa e>eh,ee o>oh,oo u>uh ah,aa eh,ee oh,oo k>ck z>tz,ts s>ss f>v,pf,ph w>v
    l>ll m>mm n>nn p>pp r>rr t>tt f>ff chs,x,ks,cks,gs t$>d$ p$>b$ k$>g$ y>ü,i c>k,z ch>k,sch,r
    sch>sh,ch er$>a$ ti>zi ng>n,nk nk>ngk ck>kk äu>oi`,
  45: "d,t b,p g,k r> i,ü e,ö",
  55: "a,e,i,o,u m,n",
};

const QWERTY = "qwertyuiop asdfghjklñ zxcvbnm";

/** English before it is fitted to real misspellings, which scripts/bench/suggest/fit.ts does. */
export const unfittedEnglish = (): Slip[] => [...readTable(ENGLISH), ...keySlips(QWERTY)];

/** A language that has no habits of its own is taken to share those of English. */
export function habitsOf(language: string | undefined): Slip[] {
  switch (language) {
    case "fr":
      return [...readTable(FRENCH), ...keySlips("azertyuiop qsdfghjklm wxcvbn")];
    case "es":
      return [...readTable(SPANISH), ...keySlips(QWERTY)];
    case "de":
      return [...readTable(GERMAN), ...keySlips("qwertzuiopü asdfghjklöä yxcvbnm")];
    default:
      return [...unfittedEnglish(), ...readTable(FITTED_ENGLISH)];
  }
}
