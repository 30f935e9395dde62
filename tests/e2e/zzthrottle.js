import { chromium } from '@playwright/test';
import { LAUNCH, PHONE } from '../../scripts/lib/chromium.js';
const b=await chromium.launch(LAUNCH); const p=await b.newPage(PHONE); const c=await p.context().newCDPSession(p);
await p.waitForTimeout(2000);
for (const rate of [1,4,1,4]) { await c.send('Emulation.setCPUThrottlingRate',{rate});
 console.log(rate, await p.evaluate(()=>{const r=[];for(let k=0;k<5;k++){const t=performance.now();let x=0;for(let i=0;i<3e7;i++)x=(x*31+i)|0;window.x=x;r.push(Math.round(performance.now()-t))}
 const t=performance.now(); for(let k=0;k<30;k++){document.body.innerHTML='<p>hello <b>there</b></p>'.repeat(200);document.body.offsetHeight} return r+' dom '+Math.round(performance.now()-t)}));}
await b.close();
