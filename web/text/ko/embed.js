import { number } from "../shared/format.js";

/** @type {typeof import("../en/embed.js").embed} */
export const embed = {
  name: "퍼가기",
  intro: "코드를 블로그 글이나 강의 페이지의 HTML에 붙여 넣으세요.",
  code: "퍼가기 코드",
  preview: "미리 보기",
  beside: (file) =>
    `이 코드는 ${file} 파일을 내 페이지와 같은 폴더에 두어야 동작합니다. 블로그 서비스에 넣으려면 파일을 웹에 올리고 그 주소를 위에 입력하세요.`,
  insecure: "https:// 사이트에 넣은 http:// 페이지는 보이지 않습니다.",
  open: "Tiles & Gears에서 열기",
  noTabs: "여기서는 새 탭을 열 수 없습니다. 주소를 복사해서 여세요.",
  manyGears: (count) => `옆으로 밀면 톱니바퀴 ${number(count)}개를 모두 볼 수 있습니다.`,
};
